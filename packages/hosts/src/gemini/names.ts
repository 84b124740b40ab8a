/** Where the hook before an MCP call holds the id of Gemini CLI's process. */
export const hostPidVariable = 'AGENT_BUNDLE_HOST_PID';

export function geminiMcpToolName(_plugin: string, server: string, tool: string): string {
  return `mcp_${server}_${tool}`;
}
