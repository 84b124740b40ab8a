import { type Host, toolEntries, withBuiltIn } from '@agent-bundle/hosts';
import { toolKinds } from '@agent-bundle/runtime/host';
import { standardServerName } from './standard.ts';

/** One entry of a list of tools, in terms that `host` can place: a kind, one of its own names, or Claude Code's. */
function translate(tool: string, host: Host, plugin: string): string {
  const { takesAsWritten, toolNames = {} } = host.plugin.content;
  const [, server, name] = /^mcp__(.+?)__([\w-]+)$/.exec(tool) ?? [];
  if (server && !takesAsWritten) {
    const [, own] = server.split(`plugin_${plugin}_`);
    return host.plugin.mcpToolName(plugin, own ? standardServerName(own) : server, name!);
  }
  const isKnown = toolKinds.some((kind) => kind === tool) || Object.hasOwn(host.tools.tools, tool);
  if (isKnown || Object.values(toolNames).flat().includes(tool)) return tool;
  const rows = withBuiltIn().flatMap(({ plugin }) => Object.entries(plugin.content.toolNames ?? {}));
  return rows.find(([, names]) => names.includes(tool))?.[0] ?? tool;
}

/** An agent's `tools`. Like Claude Code, it takes an empty list and `*` for every tool, which is undefined. */
export function agentTools(field: unknown, host: Host, plugin: string): string[] | undefined {
  const tools = toolEntries(field);
  return tools.length === 0 || tools.includes('*') ? undefined : tools.map((tool) => translate(tool, host, plugin));
}

/** A skill's `allowed-tools` as the standard has them, on one line, and in the host's names where it has any. */
export function allowedTools(field: unknown, host: Host, plugin: string): string {
  const { toolNames = {} } = host.plugin.content;
  const entries = toolEntries(field).flatMap((entry) => {
    const [, written = '', rule = ''] = /^([^(]*)(.*)/s.exec(entry)!;
    const tool = translate(written, host, plugin);
    return (Object.hasOwn(toolNames, tool) ? toolNames[tool]! : [tool]).map((name) => name + rule);
  });
  return [...new Set(entries)].join(' ');
}
