export { default, inputSchema } from '../mcp/memory/tools/forget.tsx';

export const config = { description: 'Erase a memory for good.', positionals: ['id'], providers: [] };
