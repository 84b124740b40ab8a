import { existsSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import {
  alternativesOf,
  globMatcher,
  localPaths,
  type Search,
  tooManyParts,
  wildcard,
} from '@agent-bundle/runtime/host';
import { isRemote, withSlashes } from '@agent-bundle/runtime/paths';
import { type Reading, readingsOf } from './readings.ts';
import { inAnyCase, type Walk, walk } from './walk.ts';

/** The worker answers no other hook during a walk. Only routes with `paths` look past this many folders. */
const maxFolders = 2000;
/** Names, times the globs that each is tried against. */
const maxComparisons = 2_000_000;

/** Gives what a glob picks out in a folder, among all that is there or among its links. */
type Picker = (folder: string, glob: string, among?: 'paths' | 'links') => string[];

/** What a call looks for, read from the host's own fields and defaults. Where one is unknown, give `true`. */
export interface Sought extends Pick<Search, 'pattern' | 'ignoresCase' | 'showsLines'> {
  /** The pattern is plain text. */
  isLiteral?: boolean;
  includesIgnored?: boolean;
}

/** The folders of a search, and what its globs pick out in them. */
export function searched(folders: Reading[], globs: string[], cwd: string, sought: Sought): Reading[] {
  const pick = createPicker(cwd);
  const { pattern, isLiteral, ignoresCase, showsLines, includesIgnored = false } = sought;
  for (const { path } of folders) checkIsLocal(path, cwd);
  const included = alternativesOf(globs.filter((glob) => glob && !glob.startsWith('!')).flatMap(withEitherSlash));
  const search: Search = {
    pattern: isLiteral ? pattern.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') : pattern,
    ignoresCase,
    showsLines,
    globs: included,
    excluded: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    includesIgnored,
  };
  return withPicks(
    folders.map((folder) => ({ ...folder, search })),
    (folder) => included.flatMap((glob) => pick(folder, glob)),
  );
}

/** The folders of a listing, and what its pattern names in them. It opens no file, so `src/*.ts` names only `src`. */
export function listed(folders: Reading[], pattern: string, cwd: string, ignoresCase = false): Reading[] {
  const pick = createPicker(cwd, ignoresCase);
  const names = alternativesOf(withEitherSlash(pattern)).map(namedPart).filter(Boolean);

  function namedIn(folder: string, glob: string): string[] {
    // Unlike a search, a listing goes through a link that a wildcard matches.
    const passed = leadingParts(glob).filter((part) => wildcard.test(part) && !part.endsWith('**/'));
    const beyondLinks = passed.flatMap((part) => {
      const readings = pick(folder, part, 'links').flatMap((link) => readingsOf(link, cwd));
      const rest = glob.slice(part.length);
      return readings.flatMap(({ path, via }) => (via === 'link' ? [path, ...(rest ? namedIn(path, rest) : [])] : []));
    });
    return [...pick(folder, glob), ...beyondLinks];
  }
  return withPicks(folders, (folder) => names.flatMap((glob) => namedIn(folder, glob)));
}

/** On Windows, a backslash in a glob is an escape to some programs, and ends a folder's name to others. */
function withEitherSlash(glob: string): string[] {
  return [glob, withSlashes(glob)];
}

function checkIsLocal(path: string, cwd: string): void {
  if (isRemote(path, cwd)) {
    throw new Error(
      `A search of ${JSON.stringify(path)} cannot be checked, as it is on the network. Read files by name.`,
    );
  }
}

function withPicks(folders: Reading[], picksIn: (folder: string) => string[]): Reading[] {
  const picks = folders.flatMap(({ path }) => picksIn(path));
  return [...folders, ...picks.map((path): Reading => ({ path, via: 'glob' }))];
}

/** A pattern without the wildcards at its end. */
function namedPart(glob: string): string {
  const segments = glob.split('/');
  if (!wildcard.test(segments.at(-1)!)) return glob;
  segments.pop();
  while (/^\*+$/.test(segments.at(-1) ?? '')) segments.pop();
  return segments.map((segment) => `${segment}/`).join('');
}

/** `a/` and `a/b/`, for `a/b/c`. */
function leadingParts(glob: string): string[] {
  return [...glob.matchAll(/\//g)].map(({ index }) => glob.slice(0, index + 1));
}

/** It walks each folder once. */
function createPicker(cwd: string, ignoresCase = false): Picker {
  const walks = new Map<string, Walk>();
  let comparisons = 0;
  function below(root: string): Walk {
    checkIsLocal(root, cwd);
    const found = walks.get(root) ?? walk(root, maxFolders);
    walks.set(root, found);
    comparisons += found.paths.length;
    if (comparisons > maxComparisons) throw tooManyParts();
    return found;
  }

  const rootsIn = (folder: string, start: string): string[] => [
    ...new Set([...rootsOf(start, folder, cwd), ...(ignoresCase ? inAnyCase(folder, start) : [])]),
  ];

  return (folder, glob, among = 'paths') => {
    // Git has a syntax of its own after a colon.
    if (glob.startsWith(':')) return below(folder)[among];
    if (!glob.includes('/')) {
      const matches = globMatcher(glob);
      return below(folder)[among].filter((path) => matches(basename(path)) || matches(within(folder, path)));
    }
    const segments = glob.split('/');
    const firstWild = segments.findIndex((segment) => wildcard.test(segment));
    if (firstWild === -1) return rootsIn(folder, glob);

    const rest = segments.slice(firstWild).filter((segment) => segment && segment !== '.');
    if (rest.includes('..')) {
      throw new Error(`The glob ${JSON.stringify(glob)} has ".." after a wildcard, which may lead anywhere.`);
    }
    const matches = globMatcher(rest.join('/'));
    // The root of the system, or of a drive, keeps its slash.
    const start = segments
      .slice(0, firstWild)
      .join('/')
      .replace(/^([a-z]:)?$/i, '$&/');
    const roots = firstWild === 0 ? [folder] : rootsIn(folder, start);
    return roots.flatMap((root) => [root, ...below(root)[among].filter((path) => matches(within(root, path)))]);
  };
}

/** Where the plain start of a glob leads. Ripgrep counts from its own directory, even after a leading slash. */
function rootsOf(start: string, folder: string, cwd: string): string[] {
  checkIsLocal(folder, cwd);
  const readings = readingsOf(start, folder).map(({ path }) => path);
  for (const path of readings) checkIsLocal(path, cwd);
  const below = [folder, cwd].map((from) => localPaths.trueSpelling(resolve(from, `./${start}`), cwd));
  return [...new Set([...readings, ...below])].filter(existsSync);
}

function within(folder: string, path: string): string {
  return withSlashes(path.slice(folder.length + (folder.endsWith(sep) ? 0 : 1)));
}
