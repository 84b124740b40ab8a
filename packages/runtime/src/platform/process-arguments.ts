import { execFileSync } from 'node:child_process';
import { describeProcess } from './processes.ts';
import { systemProgram } from './programs.ts';

/** macOS does not tell a space inside an argument from one between two. */
export const keepsArgumentsWhole: boolean = process.platform !== 'darwin';

const patienceMs = 5000;

/** The words that started a process, or none if it is gone or hidden. On Windows this starts PowerShell, so ask once. */
export function argumentsOfProcess(pid: number): string[] {
  if (!(pid > 0)) return [];
  try {
    if (process.platform === 'win32') return windowsWords(windowsCommandLine(pid));
    const { commandLine } = describeProcess(pid);
    return process.platform === 'linux' ? commandLine.split('\0') : commandLine.trim().split(/\s+/).slice(1);
  } catch {
    return [];
  }
}

function windowsCommandLine(pid: number): string {
  // As numbers, because text would come in the console's code page.
  const script = `[int[]][char[]](Get-CimInstance Win32_Process -Filter ProcessId=${pid}).CommandLine`;
  const printed = execFileSync(
    systemProgram('WindowsPowerShell/v1.0/powershell.exe'),
    ['-NoProfile', '-NonInteractive', '-Command', script],
    { encoding: 'latin1', stdio: 'pipe', windowsHide: true, timeout: patienceMs },
  );
  return String.fromCharCode(...(printed.match(/\d+/g) ?? []).map(Number));
}

/** Splits a command line as Windows programs do. Backslashes are special only before a quote. */
export function windowsWords(commandLine: string): string[] {
  const words = commandLine.match(/(?:\\[\\"]|"(?:\\[\\"]|[^"])*"?|[^ \t])+/g) ?? [];
  const unquote = (_: string, slashes: string): string =>
    slashes.slice(0, slashes.length >> 1) + (slashes.length % 2 ? '"' : '');
  return words.map((word) => word.replace(/(\\*)"/g, unquote));
}
