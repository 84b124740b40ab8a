import { relative } from 'node:path';
import picomatch from 'picomatch';
import type { Finding } from '../finding.ts';
import type { Place } from '../place.ts';
import { type Search, searchOfCommand } from '../searches.ts';
import type { Invocation } from '../shell/invocations.ts';
import { isSecret } from './secret.ts';

/** Whether a pattern names the file, or one of the folders on the way to it. */
function namedBy(patterns: string[], path: string): boolean {
  const globs = patterns.filter(Boolean).map((pattern) => `**/${pattern.replace(/^\.?\/|\/$/g, '')}`);
  return picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true })(path);
}

function reaches({ include, exclude, hidden }: Search, path: string): boolean {
  if (namedBy(exclude, path)) return false;
  return include.length > 0 ? namedBy(include, path) : hidden || !/(^|\/)\./.test(path);
}

/** Stops a search of a folder only if it would really print a line of a secret file. */
export function secretLines(search: Search, place: Place): Finding[] {
  return search.folders.flatMap((folder) =>
    place
      .filesBelow(folder, search.ignored)
      .filter((path) => isSecret(path) && reaches(search, relative(folder, path)))
      .filter((path) => place.linesOf(path).some(search.prints))
      .map((path): Finding => ({
        decision: 'deny',
        rule: 'secret',
        reason: `This search would print a line of ${path}, which looks like a file of secrets. Exclude that file, search a narrower folder, or list only the names of files.`,
      })),
  );
}

export function search(invocation: Invocation, place: Place): Finding[] {
  const found = searchOfCommand(invocation, place);
  return found ? secretLines(found, place) : [];
}
