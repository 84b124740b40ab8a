import { type Hook, nestedDeadlines, type Server, toolKinds } from '@agent-bundle/runtime/host';
import type { Files } from '../content.ts';
import type { PluginPlan } from '../host.ts';
import { toolsSelectedBy, type ToolTable } from './tools.ts';

export function jsonFile(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** The `mcpServers` of a plugin whose folder the host calls `root`, each with its `own` fields. Undefined if it has none. */
export function serverEntries(
  plan: PluginPlan,
  root: string,
  own: (server: Server) => object = () => ({}),
): object | undefined {
  const entries = plan.manifest.servers.map((server) => {
    const { program, flags, file, args } = plan.serverCommand(server.name);
    return [server.name, { command: program, args: [...flags, `${root}/${file}`, ...args], ...own(server) }];
  });
  return entries.length + plan.declaredServers.length > 0
    ? Object.fromEntries([...entries, ...plan.declaredServers])
    : undefined;
}

/** A regular expression for the native names of a hook's tools, or undefined for every tool. */
export function toolMatcher(selected: readonly string[] | undefined, table: ToolTable): string | undefined {
  // `other` is whatever no kind names, and not every host's expressions can say "not".
  if (!selected || selected.includes('other')) return undefined;
  const patterns = selected.flatMap((entry) => {
    if (entry === 'mcp') return [`${table.mcpPrefix}.*`];
    if (!toolKinds.some((kind) => kind === entry)) return [entry.replaceAll('.', '\\.')];
    return toolsSelectedBy(table, entry);
  });
  return `^(${[...new Set(patterns)].join('|')})$`;
}

/** A hooks file in Claude Code's layout, which lists the groups of each native event. With no hooks there is no file. */
export function hooksFile(hooks: Hook[], toGroup: (hook: Hook) => object, path: string = 'hooks/hooks.json'): Files {
  const groups: Record<string, object[]> = {};
  for (const hook of hooks) (groups[hook.nativeEvent] ??= []).push(toGroup(hook));
  return hooks.length > 0 ? { [path]: jsonFile({ hooks: groups }) } : {};
}

/** Never less than this, because under `dev` a route's timeout may grow after the host has read the limit. */
const leastCallSeconds = 600;

/** How long a host must wait for a server's answer. Its own default would cut a slow route short of its timeout. */
export function callSeconds({ tools, resources, prompts }: Server): number {
  const timeouts = [...tools, ...resources, ...prompts].map(({ timeout }) => nestedDeadlines(timeout).host);
  return Math.max(leastCallSeconds, ...timeouts);
}
