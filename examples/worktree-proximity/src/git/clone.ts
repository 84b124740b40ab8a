import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from '@agent-bundle/runtime';
import { git } from '@agent-bundle/runtime/git';
import { resolvePath } from '@agent-bundle/runtime/paths';
import { LRUCache } from 'lru-cache';

export interface Ref {
  /** Such as `refs/heads/main`. */
  name: string;
  tip: string;
  /** When the tip was committed. */
  at: number;
  /** What a symbolic ref points at, and what a branch tracks. Either may be empty. */
  target: string;
  upstream: string;
}

export interface Checkout {
  root: string;
  /** Null before the first commit. */
  head: string | null;
  /** Null for a detached head. */
  branch: string | null;
  /** The other parents of a merge under way. */
  merging: string[];
  /** During a rebase, the worktree holds only part of the work. This commit holds it all. */
  beforeRebase: string | undefined;
  stamp: string;
}

export interface Stash {
  tip: string;
  /** The head that it was made on, and the commit of its untracked files. */
  head: string;
  untracked: string | undefined;
  branch: string | null;
  at: number;
}

export interface Clone extends Workspace {
  /** The main worktree comes first, if there is one. */
  checkouts: Checkout[];
  refs: Map<string, Ref>;
  stashes: Stash[];
  hasFilters: boolean;
}

export const shortName = (ref: string): string => ref.replace(/^refs\/(heads|remotes)\//, '');

/** Git is started in the worktree, so that it refuses one that the person has not declared safe. */
export async function readClone(workspace: Workspace): Promise<Clone> {
  const { root, commonDir } = workspace;
  const [checkouts, refs, config] = await Promise.all([
    listCheckouts(workspace),
    listRefs(root),
    readConfig(workspace),
  ]);
  const stashes = refs.has('refs/stash') ? await listStashes(root) : [];
  return {
    root,
    commonDir,
    checkouts,
    refs,
    stashes,
    hasFilters: [...config.keys()].some((key) => key.startsWith('filter.')),
  };
}

export async function listRefs(cwd: string, ...filters: string[]): Promise<Map<string, Ref>> {
  const format = '--format=%(refname) %(objectname) %(committerdate:unix) %(symref) %(upstream)';
  const text = await git(['for-each-ref', format, ...filters, 'refs/heads', 'refs/remotes', 'refs/stash'], { cwd });
  const refs = new Map<string, Ref>();
  for (const line of text.split('\n').slice(0, -1)) {
    const [name, tip, seconds, target, upstream] = line.split(' ') as [string, string, string, string, string];
    refs.set(name, { name, tip, at: Number(seconds) * 1000, target, upstream });
  }
  return refs;
}

const configs = new LRUCache<string, Map<string, string>>({ max: 50, ttl: 60_000 });

/** The remotes' URLs and the filters. */
export async function readConfig({ root, commonDir }: Workspace): Promise<Map<string, string>> {
  const key = `${commonDir} ${versionOf(join(commonDir, 'config'))}`;
  const known = configs.get(key);
  if (known) return known;
  const text = await git(['config', '-z', '--get-regexp', '^(remote\\..*\\.url|filter\\..*)$'], {
    cwd: root,
    accept: [1],
  });
  const config = new Map([...text.matchAll(/([^\n\0]+)\n?([^\0]*)\0/g)].map(([, name, value]) => [name!, value!]));
  configs.set(key, config);
  return config;
}

async function listCheckouts({ commonDir, root: own }: Workspace): Promise<Checkout[]> {
  const text = await git(['worktree', 'list', '--porcelain', '-z'], { cwd: own });
  const records = text
    .split('\0\0')
    .slice(0, -1)
    .map((record) => record.split('\0'));
  // On Windows git writes `C:/work`, or `/c/work`.
  const listed = records.map(([first]) => resolvePath(commonDir, first!.slice('worktree '.length)));
  return records.flatMap((fields, position) => {
    const field = (name: string): string | undefined =>
      fields.find((each) => each.startsWith(name))?.slice(name.length);
    // Where the git directory lies apart, as a submodule's does, git names it in place of the main worktree.
    const path = position === 0 && listed[0] === commonDir && !listed.includes(own) ? own : listed[position]!;
    if (fields.includes('bare') || !existsSync(join(path, '.git'))) return [];
    const root = realpathSync.native(path);
    const gitDir = gitDirOf(root);
    const read = (name: string): string | undefined => readIfThere(join(gitDir, name))?.trim();
    const rebase = (name: string): string | undefined => read(`rebase-merge/${name}`) ?? read(`rebase-apply/${name}`);
    return {
      root,
      head: field('HEAD ')?.replace(/^0+$/, '') || null,
      branch: field('branch refs/heads/') ?? /^refs\/heads\/(.*)/.exec(rebase('head-name') ?? '')?.[1] ?? null,
      merging: read('MERGE_HEAD')?.split('\n') ?? [],
      beforeRebase: rebase('orig-head') && (rebase('autostash') ?? rebase('orig-head')),
      stamp: stampOf(root),
    };
  });
}

async function listStashes(cwd: string): Promise<Stash[]> {
  const text = await git(['log', '--walk-reflogs', '--format=%ct %H %P%x09%s', 'refs/stash', '--'], { cwd });
  return text
    .split('\n')
    .slice(0, -1)
    .flatMap((line) => {
      const [seconds, tip, head, , untracked] = line.split('\t')[0]!.split(' ');
      const branch = /\t(?:WIP on|On) ([^\s:]+):/.exec(line)?.[1] ?? null;
      return head ? { tip: tip!, head, untracked, branch, at: Number(seconds) * 1000 } : [];
    });
}

/** Changes with each commit, switch, reset, stash or merge in a worktree. It starts no process. */
export function stampOf(root: string): string {
  const gitDir = gitDirOf(root);
  return ['HEAD', 'logs/HEAD', 'MERGE_HEAD', 'reftable'].map((name) => versionOf(join(gitDir, name))).join();
}

/** The commits that were made in a worktree after a stamp was taken, which holds the length that its reflog had. */
export function commitsSince(root: string, stamp: string): string[] {
  const length = Number(stamp.split(',')[1]?.split('+')[1] ?? 0);
  const log = join(gitDirOf(root), 'logs/HEAD');
  const added = existsSync(log) ? readFileSync(log).toString('utf8', length) : '';
  return Array.from(added.matchAll(/^\w+ (\w+) .*\tcommit\b/gm), ([, commit]) => commit!);
}

function gitDirOf(root: string): string {
  const marker = join(root, '.git');
  if (!statSync(marker, { throwIfNoEntry: false })?.isFile()) return marker;
  return resolvePath(root, readFileSync(marker, 'utf8').replace(/^gitdir: |[\r\n]+$/g, ''));
}

function versionOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.mtimeMs}+${stats.size}` : '';
}

export function readIfThere(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}
