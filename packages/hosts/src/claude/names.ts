export function claudeMcpToolName(plugin: string, server: string, tool: string): string {
  return `mcp__plugin_${plugin}_${server}__${tool}`;
}
