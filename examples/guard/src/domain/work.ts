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

/** Git names only the top of a folder that it ignores. Such a folder may be huge, so only its own files are looked at. */
function secretsAt(path: string, name: string, place: Place): string[] {
  if (isSecret(path)) return [path];
  return isDisposable(name) ? [] : place.glob(path, '*').filter(isSecret);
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
  const saved = savedBefore(step, root);
  return listing.split('\0').flatMap((entry): Work[] => {
    const [status, name] = [entry.slice(0, 2), entry.slice(3).replace(/\/$/, '')];
    const path = join(root, name);
    if (status === '!!')
      return secretsAt(path, name, place).map((secret) => ({ path: secret, kind: 'secret', status }));
    if (status === '??') return saved.untracked || isDisposable(name) ? [] : [{ path, kind: 'untracked', status }];
    // Git has a copy of a file that is only deleted.
    return saved.tracked || /^[ D]*$/.test(status) ? [] : [{ path, kind: 'changed', status }];
  });
}

/** Git's status leaves out a file that is marked `--skip-worktree` or `--assume-unchanged`, as local settings often are. */
export async function hiddenChanges(root: string, path: string, place: Place): Promise<Work[]> {
  const listing = await place.git({ cwd: root }, 'ls-files', '-z', '-v', '--stage', '--', `:(literal)${path}`);
  const work: Work[] = [];
  for (const entry of listing?.split('\0') ?? []) {
    const [, id, name] = /^[Sa-z] \d+ (\w+) 0\t(.+)/s.exec(entry) ?? [];
    if (!name || place.kindOf(join(root, name)) !== 'file') continue;
    const onDisk = await place.git({ cwd: root }, 'hash-object', '--', name);
    if (onDisk?.trim() !== id) work.push({ path: join(root, name), kind: 'changed', status: ' M' });
  }
  return work;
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
