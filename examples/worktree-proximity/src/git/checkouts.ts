import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from '@agent-bundle/runtime';
import { resolvePath } from '@agent-bundle/runtime/paths';
import { LRUCache } from 'lru-cache';
import { ask } from './run.ts';

export interface Checkout {
  root: string;
  /** Null before the first commit. */
  head: string | null;
  /** Null for a detached head. */
  branch: string | null;
  isMain: boolean;
}

/** The repository's worktrees that still exist, by real path. */
export function listCheckouts({ commonDir, root: own }: Workspace): Map<string, Checkout> {
  const text = ask(commonDir, [`--git-dir=${commonDir}`, 'worktree', 'list', '--porcelain'])?.toString();
  if (text === undefined) throw new Error(`Git could not list the worktrees of ${commonDir}.`);
  const checkouts = new Map<string, Checkout>();
  // On Windows git writes `C:/work`, or `/c/work`.
  const listed = Array.from(text.matchAll(/^worktree (.*)$/gm), ([, path]) => resolvePath(commonDir, path!));
  for (const [position, record] of text.trimEnd().split('\n\n').entries()) {
    const field = (name: string): string | null => new RegExp(`^${name}(.*)$`, 'm').exec(record)?.[1] ?? null;
    const isMain = position === 0;
    // Where the git directory lies apart, as a submodule's does, git names it in place of the main worktree.
    const path = isMain && listed[0] === commonDir && !listed.includes(own) ? own : listed[position]!;
    if (!existsSync(join(path, '.git'))) continue;
    const root = realpathSync.native(path);
    const head = field('HEAD (?!0+$)');
    checkouts.set(root, { root, head, branch: field('branch refs/heads/'), isMain });
  }
  return checkouts;
}

const bases = new LRUCache<string, { base: string | undefined }>({ max: 2000 });

/** The best ancestor that the commits all share, if they have one. */
export function mergeBase(cwd: string, commits: string[]): string | undefined {
  const distinct = [...new Set(commits)].sort();
  if (distinct.length === 1) return distinct[0];
  const key = distinct.join();
  if (!bases.has(key))
    bases.set(key, {
      base: ask(cwd, ['merge-base', '--octopus', ...distinct])
        ?.toString()
        .trim(),
    });
  return bases.get(key)?.base;
}
