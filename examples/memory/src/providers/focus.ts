import { posix } from 'node:path';
import type { ProviderContext } from '@agent-bundle/runtime';
import { git } from '@agent-bundle/runtime/git';
import { pathWithin } from '@agent-bundle/runtime/paths';
import { findRepository } from '../store/repository.ts';

const mostPaths = 2000;

/** The paths that a session is likely to be about: its folder, uncommitted work and the last few commits. */
export default async function focus({ workspace }: ProviderContext): Promise<string[]> {
  if (!workspace.available) return [];
  const { top, own } = findRepository();
  // Only the ranking depends on this, so a repository with no commit, or a slow one, is no failure.
  const list = async (...args: string[]): Promise<string[]> =>
    (await git(args, { cwd: own, signal: AbortSignal.timeout(3000) }).catch(() => '')).split('\0').filter(Boolean);

  const [uncommitted, committed] = await Promise.all([
    list('status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'),
    list('log', '-3', '--name-only', '--format=', '-z'),
  ]);
  const changed = [...uncommitted.map((entry) => entry.slice(3)), ...committed].slice(0, mostPaths);
  const folder = pathWithin(top, own) ?? '';
  return [pathWithin(top, process.cwd()) ?? '', ...changed.map((path) => posix.join(folder, path))].filter(Boolean);
}
