import { LRUCache } from 'lru-cache';
import { includesChange } from '../domain/versions.ts';
import type { Checkout } from './checkouts.ts';
import { readCommitted } from './files.ts';
import { ask, listing } from './run.ts';

const MAX_COMMITS = 1000;
const MAX_REVISIONS_PER_FILE = 20;

/** Where merged work ends up: the main worktree's head, and the remote branches that it may lag behind. */
export function trunkOf(root: string, all: Checkout[]): string[] {
  const main = all.find(({ isMain }) => isMain);
  // A bare repository has no main worktree, but it has a head.
  const names = ['main-worktree/HEAD', '--glob=refs/remotes/*/HEAD'];
  if (main?.branch) names.push(`${main.branch}@{upstream}`);
  return [...new Set(names.flatMap((name) => commitsFrom(root, ['rev-parse', name])))];
}

/** The latest commit that a head has in common with any part of the trunk. */
export function forkPoint(root: string, head: string, trunk: string[]): string | undefined {
  return trunk.includes(head) ? head : commitsFrom(root, ['merge-base', head, ...trunk])[0];
}

function commitsFrom(root: string, args: string[]): string[] {
  return String(ask(root, args) ?? '').match(/^[\da-f]{40,}$/gm) ?? [];
}

export interface Branch {
  root: string;
  base: string;
  head: string;
  trunk: string[];
}

const squashed = new LRUCache<string, Set<string>>({ max: 100 });

/** Of the paths that a branch changed, those whose change reached the trunk by a squash, a rebase or a cherry-pick. */
export async function findSquashed(branch: Branch, paths: string[], signal?: AbortSignal): Promise<Set<string>> {
  const { root, base, head, trunk } = branch;
  const key = [head, ...trunk].join();
  if (!squashed.has(key)) {
    const revisions = await revisionsSinceFork(branch, signal);
    const isIn = (commit: string, path: string): boolean =>
      includesChange({
        base: readCommitted(root, base, path),
        sides: [readCommitted(root, commit, path), readCommitted(root, head, path)],
      });
    squashed.set(key, new Set(paths.filter((path) => revisions.get(path)?.some((commit) => isIn(commit, path)))));
  }
  return squashed.get(key)!;
}

/** By path: the latest commits of the trunk that changed it, and that the branch lacks. */
async function revisionsSinceFork({ root, head, trunk }: Branch, signal?: AbortSignal): Promise<Map<string, string[]>> {
  const revisions = new Map<string, string[]>();
  // No path starts with a slash, so one marks each commit.
  const format = ['-z', '--format=/%H', '--name-only', '--no-renames', '--no-show-signature'];
  let commit = '';
  for (const field of await listing(root, ['log', ...format, `-${MAX_COMMITS}`, ...trunk, `^${head}`, '--'], signal)) {
    const path = field.replace(/^\n/, '');
    if (field.startsWith('/')) commit = field.slice(1);
    else revisions.set(path, [...(revisions.get(path) ?? []), commit].slice(0, MAX_REVISIONS_PER_FILE));
  }
  return revisions;
}
