import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { ScannedFile } from '../domain/changes.ts';
import { limits } from '../domain/topology.ts';
import { type Checkout, mergeBase } from './checkouts.ts';
import { listing } from './run.ts';
import { findSquashed, forkPoint, trunkOf } from './trunk.ts';

type Entry = Omit<ScannedFile, 'writtenAt'>;

/**
 * The files that a worktree has changed, committed or not. A linked worktree is measured from where it left the trunk,
 * so what it merely inherited is not its work. The main worktree is measured from where the first of them left.
 * For other clones, what the main worktree has committed since `fork` is unmerged work too.
 */
export async function scanCheckout(
  own: Checkout,
  all: Checkout[],
  signal?: AbortSignal,
  fork?: string,
): Promise<ScannedFile[]> {
  const [{ tracked, untracked }, commits] = await Promise.all([uncommitted(own, signal), committed(own, all, signal)]);
  // Past the limit, what goes first is history, then a folder that someone forgot to ignore.
  const ranked = own.isMain
    ? [tracked, untracked, commits, await changedSince(fork, own, false, signal)]
    : [tracked, commits, untracked];
  const files = new Map<string, ScannedFile>();
  for (const entry of ranked.flat()) {
    if (files.size === limits.changesPerWorktree) break;
    if (!files.has(entry.path)) files.set(entry.path, { ...entry, writtenAt: writtenAt(join(own.root, entry.path)) });
  }
  return [...files.values()];
}

/** When a file last changed. Unlike its modification time, no `mv` or `cp -p` carries this over. */
export function writtenAt(file: string): number | undefined {
  try {
    return Math.floor(lstatSync(file).ctimeMs);
  } catch {
    return undefined;
  }
}

async function uncommitted(
  { root }: Checkout,
  signal?: AbortSignal,
): Promise<Record<'tracked' | 'untracked', Entry[]>> {
  const args = ['status', '--porcelain=v2', '-z', '--untracked-files=all', '--ignore-submodules=all', '--renames'];
  const fields = (await listing(root, args, signal)).values();
  const tracked: Entry[] = [];
  const untracked: Entry[] = [];
  for (const record of fields) {
    const words = record.split(' ');
    const entry = (skip: number): Entry => ({ path: words.slice(skip).join(' '), landed: false, movedTo: null });
    // A nested repository, such as a worktree inside this one, is listed as a folder.
    if (words[0] === '?' && !record.endsWith('/')) untracked.push(entry(1));
    if (words[2] !== 'N...') continue;
    if (words[0] === '1') tracked.push(entry(8));
    if (words[0] === 'u') tracked.push(entry(10));
    if (words[0] === '2') tracked.push(...renamed(fields.next().value!, entry(9).path, false));
  }
  return { tracked, untracked };
}

async function committed(own: Checkout, all: Checkout[], signal?: AbortSignal): Promise<Entry[]> {
  const { root, head, isMain } = own;
  const trunk = isMain ? [] : trunkOf(root, all);
  const base = head && (isMain ? firstFork(root, head, all) : forkPoint(root, head, trunk));
  if (!base || base === head) return [];
  const entries = await changedSince(base, own, isMain, signal);
  if (isMain) return entries;
  const paths = entries.map(({ path }) => path);
  const squashed = await findSquashed({ root, base, head, trunk }, paths, signal);
  return entries.filter(({ path }) => !squashed.has(path));
}

async function changedSince(
  base: string | undefined,
  { root, head }: Checkout,
  landed: boolean,
  signal?: AbortSignal,
): Promise<Entry[]> {
  if (!base || !head || base === head) return [];
  const args = ['diff-tree', '-r', '-z', '--name-status', '--find-renames', '--ignore-submodules=all', base, head];
  const fields = (await listing(root, args, signal)).values();
  const entries: Entry[] = [];
  for (const status of fields) {
    const path = fields.next().value!;
    if (status.startsWith('R')) entries.push(...renamed(path, fields.next().value!, landed));
    else entries.push({ path, landed, movedTo: null });
  }
  return entries;
}

function renamed(from: string, to: string, landed: boolean): Entry[] {
  return [
    { path: from, landed, movedTo: to },
    { path: to, landed, movedTo: null },
  ];
}

function firstFork(root: string, head: string, all: Checkout[]): string | undefined {
  // Taken one by one, so that a worktree with unrelated history hides nothing.
  return mergeBase(
    root,
    all.flatMap((other) => (other.head && mergeBase(root, [head, other.head])) ?? []),
  );
}
