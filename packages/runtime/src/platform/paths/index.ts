// `@agent-bundle/runtime/paths`: checks on paths that hold on Linux, macOS and Windows.
import { localPaths } from './paths.ts';

export { findProgram, programPath } from '../programs.ts';

/**
 * Where a path lies in a folder, as git would name it: with `/`, and `''` for the folder itself. Undefined if it lies
 * outside. It follows no link.
 *
 * @example
 * pathWithin('C:\\repo', 'c:\\repo\\src\\a.ts'); // 'src/a.ts'
 */
export function pathWithin(folder: string, path: string): string | undefined {
  return localPaths.within(folder, path);
}

/**
 * An absolute path in the system's usual form. On Windows it also reads Git Bash's `/c/…`.
 *
 * @example
 * resolvePath('C:\\repo', '/c/repo/.env::$DATA'); // 'C:\\repo\\.env'
 */
export function resolvePath(cwd: string, path: string): string {
  return localPaths.resolve(cwd, localPaths.fromShell(path));
}

/**
 * A path with `/` between its names. Outside Windows, a backslash is a letter and stays.
 *
 * @example
 * withSlashes(file.path).includes('/migrations/');
 */
export function withSlashes(path: string): string {
  return localPaths.withSlashes(path);
}

/**
 * The program that a word of a command names. It is in lower case where the system finds it in any.
 *
 * @example
 * programName('C:\\Program Files\\Git\\cmd\\Git.exe'); // 'git'
 */
export function programName(word: string): string {
  return localPaths.programName(word);
}

/**
 * Whether a path lies on a network share that does not hold `cwd`. Windows sends the user's login to a server that is
 * merely asked for a file, so a guard should not look there.
 *
 * @example
 * const exists = !isRemote(file.path, event.cwd) && existsSync(file.path);
 */
export function isRemote(path: string, cwd: string): boolean {
  return localPaths.isRemote(localPaths.resolve(cwd, path), cwd);
}
