import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { runtimeFiles } from '../manifest.ts';

interface Process {
  parent: number;
  commandLine: string;
}

let found: number | undefined;

/** The id of the host that started this server, beyond any wrapper that stays between, such as a version manager's `node`. */
export function hostProcess(): number {
  return (found ??= beyondWrappers(process.ppid));
}

/** A wrapper was given this server's command line. */
function beyondWrappers(pid: number): number {
  try {
    const { parent, commandLine } = describe(pid);
    return commandLine.includes(runtimeFiles.mcp) ? beyondWrappers(parent) : pid;
  } catch {
    return pid; // It has exited, or is hidden from this user.
  }
}

function describe(pid: number): Process {
  if (process.platform === 'linux') {
    const [status, commandLine] = ['status', 'cmdline'].map((file) => readFileSync(`/proc/${pid}/${file}`, 'utf8'));
    return { parent: Number(/^PPid:(.*)/m.exec(status!)![1]), commandLine: commandLine! };
  }
  const line = execFileSync('/bin/ps', ['-ww', '-o', 'ppid=,args=', '-p', String(pid)], { encoding: 'utf8' });
  return { parent: Number.parseInt(line), commandLine: line };
}
