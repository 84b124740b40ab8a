// The work in a repository that exists only on disk.
import { join } from 'node:path';
import { isKnown } from '@agent-bundle/runtime/shell';
import { listed } from './finding.ts';
import { isDisposable, isSecret } from './kinds.ts';
import { savedBefore, type Step } from './line.ts';
import { type GitPlace, NoAnswer, type Place, shown } from './place.ts';

export interface Work {
  path: string;
  kind: 'changed' | 'untracked' | 'secret';
  /** Git's two letters, for the index and the file. */
  status: string;
}

/** The top of the worktree, or undefined outside git. */
export async function rootOf(where: GitPlace, place: Place): Promise<string | undefined> {
  const root = isKnown(where.cwd) ? await place.git(where, 'rev-parse', '--show-toplevel') : undefined;
  return root && place.realPath(root.replace(/\n$/, ''));
}

/** The files that these pathspecs name, and of which git has no copy. Ignored files count only if they are secrets. */
export async function workIn(where: GitPlace, pathspecs: string[], step: Step): Promise<Work[]> {
  const { place } = step;
  const options = [
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
    '--ignored=matching',
    '--ignore-submodules=none',
  ];
  const [root, listing] = await Promise.all([
    rootOf(where, place),
    place.git(where, 'status', ...options, '--', ...pathspecs),
  ]);
  if (!root || listing === undefined) throw new NoAnswer(`git finds no repository in ${where.cwd}`);
  const saved =
    where.cwd === step.command.cwd || root === place.project ? savedBefore(step) : { tracked: false, untracked: false };
  return listing.split('\0').flatMap((entry): Work[] => {
    const [status, name] = [entry.slice(0, 2), entry.slice(3).replace(/\/$/, '')];
    const path = join(root, name);
    if (status === '!!') return isSecret(path) ? [{ path, kind: 'secret', status }] : [];
    if (status === '??') return saved.untracked || isDisposable(name) ? [] : [{ path, kind: 'untracked', status }];
    // Git has a copy of a file that is only deleted.
    return saved.tracked || /^[ D]*$/.test(status) ? [] : [{ path, kind: 'changed', status }];
  });
}

const phrases = { changed: 'uncommitted work in', untracked: 'the only copy of', secret: 'the secrets in' };

export function describeWork(work: Work[], place: Place): string {
  return Object.entries(phrases)
    .flatMap(([kind, phrase]) => {
      const names = work.filter((each) => each.kind === kind).map(({ path }) => shown(path, place));
      return names.length > 0 ? `${phrase} ${listed(names)}` : [];
    })
    .join(', and ');
}

export function safeWayFor(work: Work[]): string {
  if (work.some(({ kind }) => kind === 'secret'))
    return 'Git has no copy of a secret, so leave it in place or ask the user.';
  return `Commit it or run git stash${work.some(({ kind }) => kind === 'untracked') ? ' -u' : ''} first, or ask the user.`;
}
