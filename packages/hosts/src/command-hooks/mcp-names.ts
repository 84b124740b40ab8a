/** What is known of the MCP tools that hooks may ask about. */
export interface McpNames {
  host: string;
  plugin: string;
  /** The plugin's own. */
  servers: string[];
  /** Matchers and conditions, which spell servers and tools as Claude Code does. */
  written: string[];
}

/** What hosts put between a server and its tool, if not two underscores. */
const separators: Record<string, string> = { gemini: '_', opencode: '_', copilot: '-', droid: '___' };

const plain = (name: string): string => name.replace(/\W/g, '_');

/**
 * Claude Code's name for an MCP tool. Some hosts' separator may also be part of a name, and some make underscores of
 * hyphens. So the servers and tools that the plugin names are tried first.
 */
export function mcpToolName(native: string, { host, plugin, servers, written }: McpNames): string {
  const separator = separators[host] ?? '__';
  const bare = native.replace(/^(mcp__?|MCP:)/, '');
  const mentions = written.flatMap((text) => [...text.matchAll(/mcp__([\w-]+?)(?:__([\w-]*)|(?![\w-]))/g)]);
  const known = [
    ...servers.map((server) => ({ name: server, inClaude: `plugin_${plugin}_${server}` })),
    // On other hosts, another plugin's server goes by its own name.
    ...mentions.map(([, server]) => ({ name: server!.replace(/^plugin_[^_]+_/, ''), inClaude: server! })),
  ].sort((a, b) => b.name.length - a.name.length);

  const own = known.find(({ name }) => plain(bare).startsWith(plain(name + separator)));
  // Servers tend to have hyphens in their names, and tools underscores.
  const end = own?.name.length ?? (separator === '-' ? bare.lastIndexOf('-') : bare.indexOf(separator));
  // Cursor names no server.
  const [server, tool] =
    end < 0 ? ['', bare] : [own?.inClaude ?? bare.slice(0, end), bare.slice(end + separator.length)];
  const named = mentions.find(([, its, name]) => (!server || its === server) && plain(name ?? '') === plain(tool));
  return named?.[0] ?? `mcp__${server}__${tool}`;
}
