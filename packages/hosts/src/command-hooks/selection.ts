import type { CommandHook } from '@agent-bundle/runtime/host';
import type { Host } from '../host.ts';
import { readRule } from './condition.ts';
import { listedNames, matches, matchesAll } from './matcher.ts';
import { otherTools, readingTool, toolsByKind } from './tool-names.ts';

type Selector = Pick<CommandHook, 'matcher' | 'if'>;

/** The only names of Claude Code's that a hook can select, with `mcp__` for any MCP tool. Undefined if there is no telling. */
function selectedNames({ matcher, if: condition }: Selector): string[] | undefined {
  const ruled = condition && readRule(condition)?.tool;
  if (ruled && (ruled.startsWith('mcp__') || !ruled.includes('*'))) return [ruled];
  if (matchesAll(matcher)) return undefined;
  const [, anchored] = /^\^\((?:\?:)?([\w|-]+)\)\$$/.exec(matcher!) ?? /^\^([\w-]+)\$$/.exec(matcher!) ?? [];
  const isAllMcp = matcher!
    .replace(/\([^()\\[]*\)/g, '')
    .split('|')
    .every((part) => /^\^?mcp__(?![?*{])/.test(part));
  return listedNames(anchored ?? matcher!) ?? (isAllMcp ? ['mcp__'] : undefined);
}

/** The kinds and native names of the tools whose calls a hook may get. Undefined for every tool. */
export function selectedTools(hook: Selector, hosts: Host[]): string[] | undefined {
  return selectedNames(hook)?.flatMap((name) => {
    if (name.startsWith('mcp__')) return 'mcp';
    const [kind] = Object.entries(toolsByKind).find(([, tools]) => tools.some((tool) => matches(name, tool))) ?? [];
    if (kind) return kind;
    if (Object.hasOwn(otherTools, name)) return hosts.flatMap((host) => otherTools[name]![host.name] ?? []);
    return /^[\w-]+$/.test(name) ? name : [];
  });
}

/** The tools that a hook names and that it will never get from a host, and whether it names no other. */
export function unseenTools(hook: Selector, host: Host): { names: string[]; isAll: boolean } {
  const natives = Object.entries(host.tools.tools);
  const seen = [
    ...natives.flatMap(([name, { kind }]) => {
      // To look at a picture is not yet to read files.
      if (kind === 'read') return name.includes('image') ? [] : readingTool(name);
      return kind in toolsByKind ? toolsByKind[kind as keyof typeof toolsByKind] : [];
    }),
    ...Object.keys(otherTools).filter((tool) => otherTools[tool]![host.name]),
  ];
  const mayDoOtherwise = [...toolsByKind.read, 'WebFetch', 'WebSearch'];
  const selected = selectedNames(hook);
  const isSeen = (name: string): boolean => name.startsWith('mcp__') || seen.some((tool) => matches(name, tool));
  if (selected && !selected.some(isSeen)) return { names: selected, isAll: true };
  const isNamed = (tool: string): boolean =>
    selected ? selected.includes(tool) : !matches(hook.matcher, '\0') && matches(hook.matcher, tool);
  return { names: mayDoOtherwise.filter((tool) => isNamed(tool) && !isSeen(tool)), isAll: false };
}
