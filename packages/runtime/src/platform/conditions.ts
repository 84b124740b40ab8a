import { spawnSync } from 'node:child_process';
import { opendirSync } from 'node:fs';
import { join } from 'node:path';
import { windowsFolder } from './programs.ts';

/**
 * Prints what a process inherits beside its directory and environment: umask, limits, groups and mounts.
 * A renderer inherits them from its worker, so a worker serves only the hooks that print the same.
 * The launcher runs it on every hook, so it is all builtins. Node raises the soft limit on files by itself.
 * On Linux, no two mount namespaces have a mount with the same id.
 */
export const conditionsScript = `umask; ulimit -Hn; ulimit -d; ulimit -f; ulimit -t; ulimit -u; ulimit -v
ab_mount=; read -r ab_mount _ </proc/self/mountinfo
echo "$ab_mount \${GROUPS[*]}."`;

/** Follows the secret of a client that does not know whether this worker is the one for its conditions. */
export const conditionsMark = '?';

export function ownConditions(): string {
  if (process.platform === 'win32') return isElevated() ? 'elevated' : '';
  const print = (shell: string, ...flags: string[]): string | null =>
    spawnSync(shell, [...flags, '-c', conditionsScript], { encoding: 'latin1', stdio: ['ignore', 'pipe', 'ignore'] })
      .stdout;
  return print('bash', '--norc', '-p') ?? print('/bin/sh') ?? '';
}

/** The part of the conditions that says what a process can reach: its mounts and groups. */
export function accessOf(conditions: string): string {
  return conditions.trimEnd().split('\n').at(-1)!;
}

/** Whether this process runs "as administrator". No other may list the folder of the registry's files. */
function isElevated(): boolean {
  try {
    opendirSync(join(windowsFolder(), 'System32', 'config')).closeSync();
    return true;
  } catch {
    return false;
  }
}
