export { default, inputSchema } from '../mcp/memory/tools/remember.tsx';

export const config = { description: 'Record a decision.', positionals: ['text'], providers: [] };
