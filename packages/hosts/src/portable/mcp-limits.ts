import type { McpLimits } from '@agent-bundle/runtime/host';
import { codexMcpLimits } from '../codex/mcp-limits.ts';
import { geminiMcpLimits } from '../gemini/mcp-limits.ts';

/** Codex is stricter with this format than with its own. The smaller message is the default of MCP's own SDK. */
export const portableMcpLimits: McpLimits = { ...codexMcpLimits, message: geminiMcpLimits.message, description: 1000 };
