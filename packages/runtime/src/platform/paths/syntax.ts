import { posix, type PlatformPath } from 'node:path';

/** What a system makes of the text of a path. None of it asks the disk. */
export interface PathSyntax {
  native: PlatformPath;
  /** Its usual file systems find `.env` under the name `.ENV`. */
  ignoresCase: boolean;
  /** The absolute path in its usual form, without the prefixes and endings that surely change nothing. */
  resolve(cwd: string, path: string): string;
  /** The absolute path as the system walks it. Outside Windows, `..` after a link is the parent of where that leads. */
  asWalked(cwd: string, path: string): string;
  /** What only some programs make of a path. Each gives back a path that it does not concern. */
  dialects: ((path: string) => string)[];
  /** A path of a POSIX shell, such as Git Bash's `/c/work`, as other programs write it. */
  fromShell(path: string): string;
  /** A name that every machine of this system has for the same place, or the path itself. */
  aliasOf(path: string): string;
  /** With `/` between its names. */
  withSlashes(path: string): string;
  /** The same for names that differ only in a Unicode form which the system ignores. */
  compose(text: string): string;
  /** The same for all names that its usual file systems take for one. */
  fold(text: string): string;
  /** Whether a resolved path lies on another network share than `cwd`. Looking there would send the user's login. */
  isRemote(path: string, cwd?: string): boolean;
  /** Whether a resolved path reaches a file by a number or through a device, and so hides which file. */
  isOpaque(path: string): boolean;
  /** The program that a word of a command names, without its folder and ending. */
  programName(word: string): string;
}

const same = (text: string): string => text;

export const linux: PathSyntax = {
  native: posix,
  ignoresCase: false,
  resolve: (cwd, path) => posix.resolve(cwd, path),
  asWalked: (cwd, path) => (path.startsWith('/') ? path : `${cwd}/${path}`),
  dialects: [],
  fromShell: same,
  aliasOf: same,
  withSlashes: same,
  compose: same,
  fold: same,
  isRemote: () => false,
  isOpaque: () => false,
  programName(word) {
    const name = posix.basename(word);
    // WSL runs Windows' programs, and finds them in any case.
    return /.\.exe$/i.test(name) ? name.slice(0, -'.exe'.length).toLowerCase() : name;
  },
};
