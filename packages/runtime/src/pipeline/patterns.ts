import { namesTool, toolOf } from '../events/rules.ts';
import { foundBy } from '../events/search.ts';
import type { AgentEvent, FindShellFiles, Tool, ToolFile } from '../events/types.ts';
import type { EventRoute } from '../manifest/manifest.ts';
import { localPaths } from '../platform/paths/paths.ts';
import { matchesCommand } from './command-patterns.ts';
import { fileMatcher } from './path-patterns.ts';

/** Whether a call passes a route's `commands` and `paths`. Each list judges only the kinds of call that it is about. */
export function matchesPatterns(route: EventRoute, tool: Tool | undefined): boolean {
  const { commands, paths } = route;
  if (commands && tool?.kind === 'shell') return matchesCommand(commands, tool, localPaths);
  if (route.readsShell && tool?.kind === 'shell') return false;
  return paths && tool && isAboutFiles(route, tool) ? tool.files.some(fileMatcher(paths, localPaths).mayMatch) : true;
}

/**
 * A shell call with its files, if a route's `paths` name one of them. Unless the route's `commands` select it too, it
 * comes as the read or the edit that the route asked for.
 */
export function selectByShellFiles(route: EventRoute, event: AgentEvent, find: FindShellFiles): AgentEvent | undefined {
  const tool = toolOf(event);
  if (tool?.kind !== 'shell') return undefined;
  const matches = fileMatcher(route.paths!, localPaths).mayMatch;
  const files = find(tool, event.cwd, matches);
  const named = files.filter(matches);
  if (named.length === 0) return undefined;
  const kind = matchesPatterns(route, tool) ? 'shell' : named.every(({ op }) => op === 'read') ? 'read' : 'edit';
  return { ...event, tool: { ...tool, kind, files } } as AgentEvent;
}

/** The event with the files that a route's `paths` name and that a search of a folder would show. */
export async function withFoundFiles({ paths }: EventRoute, event: AgentEvent): Promise<AgentEvent> {
  const tool = toolOf(event);
  if (!paths || !tool?.files.some(({ search }) => search)) return event;
  const matches = fileMatcher(paths, localPaths).mayMatch;
  if (tool.files.some(matches)) return event;
  const asFound = (path: string): ToolFile => ({ path, op: 'read', edits: [], via: 'search' });
  const found = await Promise.all(
    tool.files.map(({ path, search }) => (search ? foundBy(search, path, (file) => matches(asFound(file))) : [])),
  );
  return { ...event, tool: { ...tool, files: [...tool.files, ...found.flat().map(asFound)] } } as AgentEvent;
}

/**
 * Whether a route's `Allow` counts. One file is enough to run a route, but an `Allow` is for the whole call. So it
 * does not count where the route may have judged some other file than the host opens, or only a part of the call.
 */
export function mayAllow(route: EventRoute, tool: Tool | undefined): boolean {
  if (!tool) return true;
  if (!namesTool(route.tools, tool)) return false;
  if (route.paths && isAboutFiles(route, tool))
    return tool.files.every(fileMatcher(route.paths, localPaths).surelyMatches);
  return tool.files.every(({ via }) => !via);
}

function isAboutFiles({ tools }: EventRoute, tool: Tool): boolean {
  return tool.kind === 'read' || tool.kind === 'edit' || !namesTool(tools, tool);
}
