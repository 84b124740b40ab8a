import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { isRemote } from '@agent-bundle/runtime/paths';
import { expandHome, lessLikely, mayExist, type Reading, readingsOf } from '../common/readings.ts';

/** Where a call is made. Without a version, a path has the readings of both. */
export interface Place {
  cwd: string;
  version?: unknown;
  /** The root of the project, which is `/` outside git. */
  worktree?: string;
}

/** Only version 2 expands `~`. */
export function likelyPath(written: string, { cwd, version }: Place): string {
  return resolve(cwd, version === 1 ? written : expandHome(written));
}

export function locate(written: string, place: Place): Reading[] {
  return readingsOf(written, place.cwd, likelyPath(written, place));
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function withPlainCharacters(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u00A0\u202F]/g, ' ')
    .replace(/[‘’]/g, "'");
}

/** In place of a missing file, version 2 reads one beside it whose name looks the same. */
export function locateRead(written: string, place: Place): Reading[] {
  const readings = locate(written, place);
  const { path } = readings[0]!;
  if (place.version === 1 || mayExist(path, place.cwd) || !isFolder(dirname(path))) return readings;
  const wanted = withPlainCharacters(basename(path));
  const twins = readdirSync(dirname(path)).filter((name) => withPlainCharacters(name) === wanted);
  return [...readings, ...lessLikely(twins.flatMap((name) => readingsOf(join(dirname(path), name), place.cwd)))];
}

/** Given a file, or a path that does not exist, version 1 searches the whole folder that it lies in. */
export function locateSearch(written: string, place: Place): Reading[] {
  const readings = locate(written, place);
  if (place.version === 2) return readings;
  const opened = readings.filter(({ via }) => via !== 'spelling');
  const folders = opened.flatMap(({ path }) =>
    isRemote(path, place.cwd) || isFolder(path) ? [] : readingsOf(dirname(path), place.cwd),
  );
  return [...readings, ...lessLikely(folders)];
}

/** An image is saved with the ending of the format that it turns out to have. */
export function locateImage(written: string, place: Place): Reading[] {
  const readings = locate(written, place);
  const { path } = readings[0]!;
  const stem = path.slice(0, path.length - extname(path).length);
  const others = ['png', 'jpg', 'webp', 'gif'].flatMap((ending) => readingsOf(`${stem}.${ending}`, place.cwd));
  return [...readings, ...lessLikely(others).filter((other) => other.path !== path)];
}

/** Version 1 reads each `@file` of a subagent's prompt, from the project's root and with no hook. */
export function locateMentions(prompt: string, { cwd, worktree = cwd }: Place): Reading[] {
  const words = [...prompt.matchAll(/(?<!\w)@(?=([^\s`,]+))/g)].map(([, word]) => word!);
  // A mention ends at a dot that no name follows.
  const mentions = new Set(words.map((word) => word.replace(/(?<=.)\.(\..*)?$/s, '')));
  const existing = [...mentions].flatMap((mention) => [mention, expandHome(mention)]);
  return existing.filter((path) => mayExist(path, worktree)).flatMap((path) => readingsOf(path, worktree));
}
