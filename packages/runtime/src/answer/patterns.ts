import { readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { Tool } from '../events/types.ts';
import type { EventRoute, Pattern } from '../manifest.ts';

/** What ends a word of a command, once its quotes are gone. */
const wordBreaks = /[\s;&|()<>`]+/;
/** No path is longer. Reading no further into a word bounds the time that a pattern can take. */
const longestWord = 4096;
/** As many as Linux follows. */
const maxLinks = 40;
/** The usual file system of macOS finds `.env` under the name `.ENV`, and `git` under `GIT`. */
const flags = process.platform === 'darwin' ? 'is' : 's';

/** Whether a call passes a route's `commands` and `paths`. Each list judges only the kinds of call that it is about. */
export function matchesPatterns({ commands, paths }: EventRoute, tool: Tool | undefined): boolean {
  if (commands && tool?.kind === 'shell') {
    const readings = readingsOf(tool.command).map(wordsOf);
    return commands.some((pattern) => readings.some((words) => hasWordsInOrder(words, pattern)));
  }
  if (paths && (tool?.kind === 'read' || tool?.kind === 'edit')) {
    const names = tool.files.flatMap(({ path }) => namesOf(path));
    return paths.flatMap(expressionsOf).some((expression) => names.some((name) => expression.test(name)));
  }
  return true;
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
function namesOf(path: string): string[] {
  if (path.length > longestWord) return [];
  const homes = [homedir(), followLinks(homedir())];
  return [path, followLinks(path)].flatMap((name) => [
    name,
    ...homes.filter((home) => `${name}/`.startsWith(`${home}/`)).map((home) => `~${name.slice(home.length)}`),
  ]);
}

/** Unlike `realpath`, it also tells where a file that does not exist yet would be written. */
function followLinks(path: string, linksLeft = maxLinks): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return path;
  }
  const folder = followLinks(dirname(path), 0);
  try {
    if (linksLeft > 0) return followLinks(resolve(folder, readlinkSync(path)), linksLeft - 1);
  } catch {
    // It is no link.
  }
  return join(folder, basename(path));
}
