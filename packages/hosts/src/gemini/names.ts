export function geminiMcpToolName(_plugin: string, server: string, tool: string): string {
  return `mcp_${server}_${tool}`;
}
