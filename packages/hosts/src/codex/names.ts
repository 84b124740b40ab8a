export function codexMcpToolName(_plugin: string, server: string, tool: string): string {
  return `mcp__${server}__${tool}`.replaceAll('-', '_');
}
