import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { ProviderContext } from '@agent-bundle/runtime';
import { pathWithin, programPath } from '@agent-bundle/runtime/paths';

/** The paths that a session is likely to be about: its folder, uncommitted work and the last few commits. */
export default async function focus({ workspace, signal }: ProviderContext): Promise<string[]> {
  if (!workspace.available) return [];
  const { root } = workspace.value;

  async function git(...args: string[]): Promise<string[]> {
    const options = { cwd: root, signal, timeout: 3000, maxBuffer: 2 ** 26, windowsHide: true };
    // Only the ranking depends on this, so a repository with no commit, or a slow one, is no failure.
    const { stdout } = await promisify(execFile)(programPath('git'), ['--no-optional-locks', ...args], options).catch(
      () => ({
        stdout: '',
      }),
    );
    return stdout.split('\0');
  }

  const [uncommitted, committed] = await Promise.all([
    git('status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'),
    git('log', '-3', '--name-only', '--format=', '-z'),
  ]);
  return [pathWithin(root, process.cwd()) ?? '', ...uncommitted.map((entry) => entry.slice(3)), ...committed].filter(
    Boolean,
  );
}
