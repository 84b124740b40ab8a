import { findProgram } from './programs.ts';

/** The shell that a host gives a hook's command to. */
export interface HookShell {
  /** The words before the command, as in `['sh', '-c']`. */
  posix: string[];
  /** Default: PowerShell, which Claude Code too uses on a machine without Git Bash. */
  windows?: 'powershell' | 'cmd';
}

/** The words with which a host starts a hook's command. */
export function inHookShell(
  command: string,
  { posix, windows }: HookShell,
  { platform, env }: Pick<NodeJS.Process, 'platform' | 'env'> = process,
): string[] {
  if (platform !== 'win32') return [...posix, command];
  if (windows === 'cmd') return ['cmd.exe', '/d', '/s', '/c', command];
  return [findProgram('pwsh.exe', env) ?? 'powershell.exe', '-NoProfile', '-NonInteractive', '-Command', command];
}
