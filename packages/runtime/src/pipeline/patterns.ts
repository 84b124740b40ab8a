import { homedir } from 'node:os';
import { basename } from 'node:path';
import { followLinks } from '../platform/links.ts';
import { system } from '../platform/system.ts';
import { namesTool, toolOf } from '../events/rules.ts';
import { foundBy } from '../events/search.ts';
import type { AgentEvent, Tool, ToolFile } from '../events/types.ts';
import type { EventRoute, Pattern } from '../manifest/manifest.ts';

/** What ends a word of a command, once its quotes are gone. */
const wordBreaks = /[\s;&|()<>`]+/;
/** No path is longer. Reading no further into a word bounds the time that a pattern can take. */
const longestWord = 4096;
const flags = system.ignoresCase ? 'is' : 's';

/** Whether a call passes a route's `commands` and `paths`. Each list judges only the kinds of call that it is about. */
export function matchesPatterns(route: EventRoute, tool: Tool | undefined): boolean {
  const { commands, paths } = route;
  if (commands && tool?.kind === 'shell') {
    const readings = readingsOf(tool.command).map(wordsOf);
    return commands.some((pattern) => readings.some((words) => hasWordsInOrder(words, pattern)));
  }
  return paths && tool && isAboutFiles(route, tool) ? tool.files.some(fileMatcher(paths)) : true;
}

/** The event with the files that a route's `paths` name and that a search of a folder would show. */
export async function withFoundFiles({ paths }: EventRoute, event: AgentEvent): Promise<AgentEvent> {
  const tool = toolOf(event);
  if (!paths || !tool?.files.some(({ search }) => search)) return event;
  const matches = fileMatcher(paths);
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
  if (route.paths && isAboutFiles(route, tool)) return tool.files.every(fileMatcher(route.paths));
  return tool.files.every(({ via }) => !via);
}

function isAboutFiles({ tools }: EventRoute, tool: Tool): boolean {
  return tool.kind === 'read' || tool.kind === 'edit' || !namesTool(tools, tool);
}

function fileMatcher(patterns: Pattern[]): (file: ToolFile) => boolean {
  const expressions = patterns.flatMap(expressionsOf);
  const homes = [homedir(), followLinks(homedir())];
  return (file) => namesOf(file, homes).some((name) => expressions.some((expression) => expression.test(name)));
}

function expressionsOf({ expressions }: Pattern): RegExp[] {
  return expressions.map((source) => new RegExp(source, flags));
}

/** `\n` is a plain letter to the shell, but a line break to `printf` and inside `$'…'`. */
function readingsOf(command: string): string[] {
  return [...new Set([command, command.replace(/\\[nt]/g, ' ')])];
}

/** Quotes are dropped and not obeyed, since what they hold may be a command too, as in `bash -c 'git push'`. */
function wordsOf(command: string): string[] {
  return command.replace(/\\\n|\$?['"]|\\/g, '').split(wordBreaks);
}

function hasWordsInOrder(words: string[], pattern: Pattern): boolean {
  const wanted = expressionsOf(pattern);
  let found = 0;
  for (const word of words) {
    if (word && fits(word.slice(0, longestWord), wanted[found]!) && ++found === wanted.length) return true;
  }
  return false;
}

/** `git` is also found in `/usr/bin/git` and in `--exec=git`. */
function fits(word: string, expression: RegExp): boolean {
  return (
    expression.test(word) ||
    (word.includes('/') && expression.test(basename(word))) ||
    (word.includes('=') && expression.test(word.slice(word.indexOf('=') + 1)))
  );
}

/** A file as the call names it and as its links lead, each also from `~`. */
function namesOf({ path, via }: ToolFile, homes: string[]): string[] {
  if (path.length > longestWord) return [];
  // A glob may pick out thousands, and a search follows no link among them.
  return (via === 'glob' || via === 'search' ? [path] : [path, followLinks(path)]).flatMap((name) => [
    name,
    ...homes.filter((home) => `${name}/`.startsWith(`${home}/`)).map((home) => `~${name.slice(home.length)}`),
  ]);
}
