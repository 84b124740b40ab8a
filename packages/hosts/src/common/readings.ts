import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { localPaths, type Paths, type ToolFile } from '@agent-bundle/runtime/host';
import { isRemote } from '@agent-bundle/runtime/paths';

/** A file that a host may take a path to mean. */
export type Reading = Pick<ToolFile, 'path' | 'via' | 'search'>;

/** The longest path that Linux opens. */
const maxPathLength = 4096;
/** Bounds the work on a path that is odd in many ways at once. */
const maxSpellings = 1000;

/** What one host or another does to a path before it opens it. Which of these, and in what order, varies by tool and version. */
const cleanUps: ((path: string, cwd: string, paths: Paths) => string)[] = [
  (path) => path.replaceAll('\0', ''),
  (path) => path.replace(/[\t\n\r]/g, ''),
  (path) => path.replace(/\p{Cc}/gu, ''),
  (path) => path.trim(),
  (path) => path.trimEnd(),
  // To Rust, U+0085 is a space and U+FEFF is not.
  (path) => path.replace(/^\p{White_Space}+/u, ''),
  (path) => path.replace(/(?<!\p{White_Space})\p{White_Space}+$/u, ''),
  (path) => path.replace(/^@[\\/]*/, ''),
  (path) => path.replaceAll('\\', '/'),
  (path) => path.toWellFormed(),
  (path) => path.normalize('NFC'),
  (path, _cwd, paths) => paths.expandHome(path),
  (path) => (path.startsWith('file://') ? orSame(fileURLToPath, path) : path),
  // A "%" in the project's own name is no odd spelling.
  (path, cwd) => (path.replace(cwd, '').includes('%') ? decodePercents(path) : path),
  (path, cwd, paths) => paths.resolve(cwd, path),
];

export const { expandHome } = localPaths;

/** Whether something is at a path that a call names. On another machine's share it may be, as nobody looks. */
export function mayExist(path: string, cwd: string): boolean {
  return isRemote(path, cwd) || existsSync(localPaths.resolve(cwd, path));
}

export function decodePercents(path: string): string {
  return orSame(decodeURIComponent, path);
}

function orSame(convert: (path: string) => string, path: string): string {
  try {
    return convert(path);
  } catch {
    return path;
  }
}

/**
 * Every file that a path may mean, with the `likely` one first. An ordinary path has no other.
 * It throws if there are too many to list.
 */
export function readingsOf(written: string, cwd: string, likely = written, paths: Paths = localPaths): Reading[] {
  if (written.length > maxPathLength) throw new Error(`A path in this call has over ${maxPathLength} characters.`);
  const locate = (spelling: string): string => paths.trueSpelling(paths.resolve(cwd, spelling), cwd);
  const first = locate(likely);
  const readings = new Map<string, Reading>([[first, { path: first }]]);
  const spellings = new Set([first, written]);
  function add(path: string, via: Reading['via']): void {
    if (!readings.has(path) && !path.includes('\0')) readings.set(path, { path, via });
    spellings.add(path);
  }
  // The loop also meets the spellings that it adds.
  for (const spelling of spellings) {
    if (spellings.size > maxSpellings) throw unclearPath(written);
    const path = readings.has(spelling) ? spelling : locate(spelling);
    add(path, 'spelling');
    for (const cleanUp of cleanUps) spellings.add(cleanUp(spelling, cwd, paths));
    for (const dialect of paths.dialects) spellings.add(dialect(spelling));
    const walked = paths.asWalked(cwd, spelling);
    if (paths.isOpaque(path) || isPerProcess(walked, paths)) throw unclearPath(written);
    if (spelling === path || spelling.includes('..')) add(linkTarget(walked, cwd, paths), 'link');
  }
  return [...readings.values()];
}

/** `/proc/self/cwd` and its like lead elsewhere for the host than for this process. */
function isPerProcess(path: string, { followLinks }: Paths): boolean {
  return [...path.matchAll(/\/(cwd|fd)(?=\/)|\/cwd$/g)].some(({ index }) =>
    /^\/(proc\/\d|dev$)/.test(followLinks(path.slice(0, index) || '/')),
  );
}

export function unclearPath(written: string): Error {
  return new Error(`The path ${JSON.stringify(written)} can be read in too many ways. Write it plainly.`);
}

/** A link above the project, such as macOS's `/tmp`, gives its files no second name. */
function linkTarget(path: string, cwd: string, { followLinks, trueSpelling, resolve, native }: Paths): string {
  const target = followLinks(path, cwd);
  if (target === path) return trueSpelling(path, cwd);
  const project = followLinks(resolve(cwd, ''), cwd);
  const isInside = (target + native.sep).startsWith(project + native.sep);
  return trueSpelling(isInside ? resolve(cwd, `.${target.slice(project.length)}`) : target, cwd);
}

/** The readings, as files that a call treats so. Deleting or moving a link may read what it leads to, but leaves it. */
export function filesOf(readings: Reading[], use: Omit<ToolFile, keyof Reading>): ToolFile[] {
  const names = readings.flatMap(({ path, via }) => (via === 'link' ? [] : basename(path)));
  const isLeft = ({ path }: Reading): boolean => use.op === 'delete' && !names.includes(basename(path));
  return readings.map((reading) => (isLeft(reading) ? { ...reading, op: 'read', edits: [] } : { ...reading, ...use }));
}

export function filesRead(readings: Reading[]): ToolFile[] {
  return distinct(readings).map((reading) => ({ ...reading, op: 'read', edits: [] }));
}

/** The first reading of each file. */
export function distinct(readings: Reading[]): Reading[] {
  const seen = new Set<string>();
  return readings.filter(({ path }) => !seen.has(path) && seen.add(path));
}

/** Marks readings as alternatives to some likelier one. */
export function lessLikely(readings: Reading[]): Reading[] {
  return readings.map(({ path, via = 'spelling' }) => ({ path, via }));
}
