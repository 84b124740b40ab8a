export function claudeMcpToolName(plugin: string, server: string, tool: string): string {
  return `mcp__plugin_${plugin}_${server}__${tool}`;
}

/** The plugin names that `claude plugin validate` refuses, because they pass for Anthropic's own. */
export function isReservedByClaude(plugin: string): boolean {
  const letters = plugin.replaceAll('-', '');
  return (
    /^(claude|anthropics?|cc-plugin)-/.test(plugin) ||
    /^(claude(code|mods)?|anthropics?)$|official(claude|anthropic)|(claude|anthropic)official/.test(letters)
  );
}
