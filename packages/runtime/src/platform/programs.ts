import { lstatSync, statSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { copyVariables } from './variables.ts';

/** What Windows can start. `PATHEXT` also lists scripts that only a shell can. */
const windowsEndings = ['.com', '.exe', '.bat', '.cmd'];

/** Where a program may lie, in order. The current directory never counts, because it may be anyone's repository. */
export function programCandidates(name: string, env: NodeJS.ProcessEnv, platform: string): string[] {
  if (/[\\/]/.test(name)) return [];
  const { PATH = '' } = copyVariables(env, platform);
  if (platform !== 'win32') {
    return PATH.split(':').flatMap((folder) => (posix.isAbsolute(folder) ? [posix.join(folder, name)] : []));
  }
  const names = windowsEndings.includes(win32.extname(name).toLowerCase())
    ? [name]
    : windowsEndings.map((end) => name + end);
  const folders = PATH.replaceAll('"', '').split(';');
  return folders.filter(win32.isAbsolute).flatMap((folder) => names.map((each) => win32.join(folder, each)));
}

/** The file that a bare name such as `git` stands for, if `PATH` has one. */
export function findProgram(name: string, env: NodeJS.ProcessEnv = process.env): string | undefined {
  return programCandidates(name, env, process.platform).find(isProgram);
}

function isProgram(file: string): boolean {
  try {
    // A program from the Microsoft Store is a link that cannot be followed.
    if (process.platform === 'win32') return !lstatSync(file).isDirectory();
    const stats = statSync(file);
    return stats.isFile() && (stats.mode & 0o111) !== 0;
  } catch {
    return false;
  }
}

/**
 * What to give `spawn` for a name or a path. Windows would look for a bare name in the current directory first, so
 * there it becomes a whole path. If the program is missing, so is that path, and the start fails as it does elsewhere.
 */
export function programPath(program: string, env: NodeJS.ProcessEnv = process.env): string {
  if (process.platform !== 'win32' || /[\\/]/.test(program)) return program;
  // Node refuses to start a batch file.
  const candidates = programCandidates(program, env, 'win32').filter((file) => !/\.(bat|cmd)$/i.test(file));
  return candidates.find(isProgram) ?? systemProgram(program);
}

/** One of Windows' own programs, such as `taskkill.exe`. */
export function systemProgram(name: string): string {
  return win32.join(windowsFolder(), 'System32', name);
}

export function windowsFolder(): string {
  return process.env.SystemRoot || 'C:\\Windows';
}
