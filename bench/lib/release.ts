import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';

export const repositoryRoot = join(import.meta.dirname, '../..');

/** Unpacks an earlier commit into an empty folder, and builds its packages and one example there. */
export function buildRelease(commit: string, example: string, folder: string): void {
  const archive = execFileSync('git', ['archive', commit], { cwd: repositoryRoot, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  const pnpm = (...args: string[]): void =>
    void execFileSync('npm', ['run', '-s', 'pnpm', '--', ...args], { cwd: folder, stdio: 'pipe' });
  const install = ['install', '--frozen-lockfile', '--trust-lockfile', '--prefer-offline', '--ignore-scripts'];
  pnpm('--filter', '.', '--filter', `${example}...`, ...install);
  // The first release needs better-sqlite3 compiled, and this workspace has the same version.
  const addon = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
  cpSync(join(repositoryRoot, 'bench', addon), join(folder, 'examples', example, addon));
  pnpm('run', 'build');
  pnpm('--filter', example, 'run', 'build');
}
