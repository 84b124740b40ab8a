import { spawn } from 'node:child_process';

const script = 'while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- "-$group"; done';

/**
 * Starts a shell that kills the last process groups it was told of once this process is gone.
 * A renderer that spins never notices that by itself. Returns the function that tells it. `until` ends the shell.
 */
export function startReaper(until?: AbortSignal): (groups: number[]) => void {
  // Windows does it unasked: Node puts each child that is not `detached` in a job that ends with its parent.
  if (process.platform === 'win32') return () => {};
  const shell = spawn('/bin/sh', ['-c', script], {
    detached: true,
    signal: until,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.on('error', () => {}).stdin.on('error', () => {});
  return (groups) => void shell.stdin.write(`${groups.join(' ')}\n`);
}
