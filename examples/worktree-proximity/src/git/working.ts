import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { git, gitSays } from '@agent-bundle/runtime/git';
import type { Objects } from './objects.ts';
import { type Entry, fileAt, loadPaths, MODES, type Overlay } from './trees.ts';

/** A larger file that is not committed is known by its size alone, so that a data set is never copied. */
export const HUGE_BYTES = 32 * 1024 * 1024;

export interface Scan {
  /** Tracked files come first. */
  paths: string[];
  /** A merge has stopped at conflicts. What it has written so far is not counted, since it may yet be aborted. */
  isStuck: boolean;
}

/** What a worktree has not committed. */
export async function scan(root: string): Promise<Scan> {
  const args = ['status', '--porcelain', '-z', '--untracked-files=all', '--ignore-submodules=all', '--no-renames'];
  // A nested repository, such as a worktree inside this one, is listed as a folder.
  const records = (await git(args, { cwd: root })).split('\0').filter((record) => record && !record.endsWith('/'));
  const isStuck = records.some((record) => /^(U.|.U|AA|DD)/.test(record));
  const counted = isStuck ? records.filter((record) => /^[ ?]/.test(record)) : records;
  return { paths: [...new Set(counted.map((record) => record.slice(3)))], isStuck };
}

export function isIgnored(root: string, path: string): Promise<boolean> {
  return gitSays(['check-ignore', '--quiet', '--', `./${path}`], { cwd: root });
}

/** Undefined where there is no file. Like git, it does not follow a link. */
export function statOf(root: string, path: string): Stats | undefined {
  try {
    const stats = lstatSync(join(root, path));
    return stats.isFile() || stats.isSymbolicLink() ? stats : undefined;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code!)) return undefined;
    throw error;
  }
}

export const versionOf = (stats: Stats | undefined): string =>
  stats ? `${stats.ino} ${stats.ctimeMs} ${stats.size}` : '';

export interface Worktree {
  root: string;
  head: string;
  hasFilters: boolean;
}

/** What an edit is about to make of some files, where null removes one. */
export type Proposal = Map<string, Buffer | null>;

/** Some of a worktree's files as `git add` would store them. */
export async function capture(
  objects: Objects,
  worktree: Worktree,
  paths: string[],
  proposal?: Proposal,
): Promise<Overlay> {
  const { root, head } = worktree;
  await loadPaths(objects, [head], paths);
  const overlay: Overlay = new Map();
  for (const path of paths) {
    const committed = fileAt(objects, head, path);
    const proposed = proposal?.get(path);
    const stats = proposed === undefined ? statOf(root, path) : undefined;
    if (proposed) overlay.set(path, { mode: modeOf(committed), id: await store(objects, worktree, path, proposed) });
    else if (stats)
      overlay.set(path, { mode: modeOf(committed, stats), id: await storeFile(objects, worktree, path, stats) });
    else if (committed && committed.mode !== MODES.submodule) overlay.set(path, undefined);
  }
  return overlay;
}

/** Not every file system has a mode to trust, so a file keeps the one that it was committed with. */
function modeOf(committed: Entry | undefined, stats?: Stats): string {
  if (stats?.isSymbolicLink()) return MODES.link;
  if (committed?.mode === MODES.file || committed?.mode === MODES.program) return committed.mode;
  return stats && stats.mode & 0o100 ? MODES.program : MODES.file;
}

/** A file may be written twice within one tick of the file system's clock, so a young one is always read. */
const SETTLED_MS = 2000;

function storeFile(objects: Objects, worktree: Worktree, path: string, stats: Stats): Promise<string> {
  const file = join(worktree.root, path);
  async function read(): Promise<string> {
    if (stats.isSymbolicLink()) return objects.write('blob', readlinkSync(file, 'buffer'));
    if (stats.size > HUGE_BYTES) return objects.write('blob', Buffer.from(`\0${stats.size} bytes`));
    return store(objects, worktree, path, readFileSync(file));
  }
  return Date.now() - stats.ctimeMs < SETTLED_MS ? read() : objects.remember(`file ${file} ${versionOf(stats)}`, read);
}

/** Git is started only for bytes that a filter, an encoding, `ident` or a rule for line endings could change. */
async function store(
  objects: Objects,
  { root, head, hasFilters }: Worktree,
  path: string,
  bytes: Buffer,
): Promise<string> {
  const id = objects.write('blob', bytes);
  const isPlain = !hasFilters && isUtf8(bytes) && !bytes.includes(0) && !bytes.includes('$Id');
  if (isPlain && !bytes.includes('\r\n')) return id;
  if (isPlain) {
    // Git leaves the line endings of a file that was committed with CRLF. `hash-object` would not.
    await loadPaths(objects, [head], [path], { contents: true });
    const committed = fileAt(objects, head, path);
    if (committed && objects.read(committed.id)?.includes('\r\n')) return id;
  }
  return objects.remember(`stored ${root} ${head} ${path} ${id}`, async () => {
    const env = { GIT_OBJECT_DIRECTORY: objects.env.GIT_OBJECT_DIRECTORY };
    const args = ['-c', 'core.safecrlf=false', 'hash-object', '-w', '--stdin', `--path=${path}`];
    return (await git(args, { cwd: root, env, input: bytes })).trim();
  });
}
