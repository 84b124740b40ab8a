import { type Hook, toolKinds } from '@agent-bundle/runtime/host';
import type { Command } from '../host.ts';
import type { ToolTable } from './tools.ts';

export function jsonFile(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A command's arguments, with its file under `root`. */
export function argumentsOf({ flags, file, args }: Command, root: string): string[] {
  return [...flags, `${root}/${file}`, ...args];
}

/** A command for a shell. Without braces it is the shell that expands the variable, so the path stays text. */
export function shellCommand({ program, flags, file, args }: Command): string {
  return [program, ...flags, `"$PLUGIN_ROOT/${file}"`, ...args].join(' ');
}

/** A regular expression for the native names of a hook's tools, or undefined for every tool. */
export function toolMatcher(selected: readonly string[] | undefined, table: ToolTable): string | undefined {
  // `other` is whatever no kind names, and not every host's expressions can say "not".
  if (!selected || selected.includes('other')) return undefined;
  const patterns = selected.flatMap((entry) => {
    if (entry === 'mcp') return [`${table.mcpPrefix}.*`];
    if (!toolKinds.some((kind) => kind === entry)) return [entry.replaceAll('.', '\\.')];
    return Object.keys(table.tools).filter((name) => table.tools[name]!.kind === entry);
  });
  return `^(${[...new Set(patterns)].join('|')})$`;
}

/** A hooks file's `hooks` object: the groups of each native event. */
export function groupHooks(hooks: Hook[], toGroup: (hook: Hook) => object): Record<string, object[]> {
  const groups: Record<string, object[]> = {};
  for (const hook of hooks) (groups[hook.nativeEvent] ??= []).push(toGroup(hook));
  return groups;
}
