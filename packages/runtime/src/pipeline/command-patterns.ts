import type { Pattern } from '../manifest/manifest.ts';
import type { PathSyntax } from '../platform/paths/syntax.ts';
import { windows } from '../platform/paths/windows.ts';

/** What ends a word of a command, once its quotes are gone. */
const wordBreaks = /[\s;&|()<>`]+/;
/** No path is longer. Reading no further into a word bounds the time that a pattern can take. */
export const longestWord = 4096;

/** PowerShell runs on any system, and WSL runs Windows' programs. */
const mentionsWindows = /\.exe\b|pwsh|powershell/i;

/** Whether the words of one of the patterns are in a shell call, whichever of the system's shells reads it. */
export function matchesCommand(patterns: Pattern[], call: { name: string; command: string }, own: PathSyntax): boolean {
  const { name, command } = call;
  function isFound(readings: string[], syntax: PathSyntax): boolean {
    return [...new Set(readings)]
      .map((reading) => reading.split(wordBreaks))
      .some((words) => patterns.some((pattern) => hasWordsInOrder(words, pattern, syntax)));
  }
  const mayBeWindows = own.native.sep === '\\' || [name, command].some((text) => mentionsWindows.test(text));
  return isFound(posixReadings(command), own) || (mayBeWindows && isFound(windowsReadings(command), windows));
}

/** Quotes are dropped and not obeyed, since what they hold may be a command too, as in `bash -c 'git push'`. */
function posixReadings(command: string): string[] {
  // `\n` is a plain letter to the shell, but a line break to `printf` and inside `$'…'`.
  const readings = new Set([command, command.replace(/\\[nt]/g, ' ')]);
  return [...readings].map((reading) => reading.replace(/\\\n|\$?['"]|\\/g, ''));
}

/** PowerShell escapes with a backtick and cmd with `^`. To both, a backslash is part of a path. */
function windowsReadings(command: string): string[] {
  const bare = command
    .replace(/\^\r?\n|\\?["']|[\^‘-„]/g, '')
    .replace(/[–-―]/g, '-')
    .replaceAll('\x85', ' ');
  // Lists, script blocks, `-Name:value` and `/cgit` need no spaces. Cmd takes `@git` for `git`.
  const spaced = bare.replace(/[,{}@]/g, ' ');
  const parted = spaced.replace(/\s-\w+:|\/[ck]/gi, '$& ');
  return [bare, spaced, parted]
    .flatMap((text) => [text, text.replace(/`[nrt]/g, ' ')])
    .map((text) => text.replaceAll('`', ''));
}

function hasWordsInOrder(words: string[], { expressions }: Pattern, syntax: PathSyntax): boolean {
  const wanted = expressions.map((source) => new RegExp(source, syntax.ignoresCase ? 'is' : 's'));
  let found = 0;
  for (const word of words) {
    if (word && fits(word.slice(0, longestWord), wanted[found]!, syntax) && ++found === wanted.length) return true;
  }
  return false;
}

/** `git` is also found in `/usr/bin/git`, `git.exe` and `--exec=git`. */
function fits(word: string, expression: RegExp, { native, withSlashes, programName }: PathSyntax): boolean {
  const value = word.slice(word.indexOf('=') + 1);
  const forms = [withSlashes(word), value, native.basename(word), programName(word)];
  return expression.test(word) || forms.some((form) => form !== word && expression.test(form));
}
