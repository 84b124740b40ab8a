import type { McpLimits } from '@agent-bundle/runtime/host';

export const claudeMcpLimits: McpLimits = { message: 16 * 2 ** 20, description: 4096 };
