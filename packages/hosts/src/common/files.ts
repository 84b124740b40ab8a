import { type Hook, nestedDeadlines, type Server, toolKinds } from '@agent-bundle/runtime/host';
import type { Command } from '../host.ts';
import { toolsSelectedBy, type ToolTable } from './tools.ts';

export function jsonFile(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A command's arguments, with its file under `root`. */
export function argumentsOf({ flags, file, args }: Command, root: string): string[] {
  return [...flags, `${root}/${file}`, ...args];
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

/** A hooks file's `hooks` object: the groups of each native event. */
export function groupHooks(hooks: Hook[], toGroup: (hook: Hook) => object): Record<string, object[]> {
  const groups: Record<string, object[]> = {};
  for (const hook of hooks) (groups[hook.nativeEvent] ??= []).push(toGroup(hook));
  return groups;
}

/** Never less than this, because under `dev` a route's timeout may grow after the host has read the limit. */
const leastCallSeconds = 600;

/** How long a host must wait for a server's answer. Its own default would cut a slow route short of its timeout. */
export function callSeconds({ tools, resources, prompts }: Server): number {
  const timeouts = [...tools, ...resources, ...prompts].map(({ timeout }) => nestedDeadlines(timeout).host);
  return Math.max(leastCallSeconds, ...timeouts);
}
