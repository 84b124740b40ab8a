import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const peersFolder = join(import.meta.dirname, '../peers');

/** How each SDK's own README runs a hook. */
export interface Peers {
  /** `cc-hooks-ts` on Bun, for a file in `bench/peers`. */
  ccHooks(file: string): string[];
  /** `goodfoot-guard.ts`, compiled by `@goodfoot/claude-code-hooks`, on Node. */
  goodfoot: string[];
}

/** Installs the peers on first use. They are large, so the workspace's own install leaves them out. */
export function installPeers(): Peers {
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(program, args, { cwd: peersFolder, stdio: ['ignore', 'ignore', 'inherit'] });
  const bun = join(
    peersFolder,
    `node_modules/@oven/bun-${process.platform}-${process.arch.replace('arm64', 'aarch64')}/bin/bun`,
  );
  if (!existsSync(bun)) run('npm', 'install', '--no-package-lock', '--ignore-scripts');
  run('node_modules/.bin/claude-code-hooks', '-i', 'goodfoot-guard.ts', '-o', 'dist/hooks.json');
  const [compiled] = /[\w.-]+\.mjs/.exec(readFileSync(join(peersFolder, 'dist/hooks.json'), 'utf8'))!;
  return {
    ccHooks: (file) => [bun, 'run', '-i', '--silent', join(peersFolder, file)],
    goodfoot: [process.execPath, join(peersFolder, 'dist/bin', compiled)],
  };
}

/** Claude Code starts every hook's `command` in a shell: ours, and those that the peers' READMEs give. */
export function inHostShell(argv: string[]): string[] {
  return ['/bin/sh', '-c', 'exec "$0" "$@"', ...argv];
}
