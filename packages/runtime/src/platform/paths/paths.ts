import { homedir } from 'node:os';
import { type Disk, realDisk } from './disk.ts';
import { macos } from './macos.ts';
import { linux, type PathSyntax } from './syntax.ts';
import { windows } from './windows.ts';

/** What paths mean on one machine. They are absolute, and no share is looked at but the one that holds `cwd`. */
export interface Paths extends PathSyntax {
  home(): string;
  expandHome(path: string): string;
  /** Unlike `realpath`, it also tells where a file that does not exist yet would be written. */
  followLinks(path: string, cwd?: string): string;
  /** The path with each name that exists as the disk spells it. A link keeps its own name. */
  trueSpelling(path: string, cwd?: string): string;
  /** Whether the folder that holds a path, or would, is seen to ignore case. Any system can have both kinds. */
  ignoresCaseAt(path: string): boolean;
  /** The names that lead from a folder to a path, with `/` between them. Undefined for a path outside it. */
  within(folder: string, path: string): string | undefined;
}

/** As many as Linux follows. */
const maxLinks = 40;

export function createPaths(platform: NodeJS.Platform, disk: Disk = realDisk, home: () => string = homedir): Paths {
  const syntax = platform === 'win32' ? windows : platform === 'darwin' ? macos : linux;
  const { resolve, asWalked, aliasOf, withSlashes, compose, fold, isRemote } = syntax;
  const { basename, dirname, join } = syntax.native;

  function realPath(path: string): string | undefined {
    const real = disk.realPath(path);
    return real && syntax !== linux ? resolve(real, '') : real;
  }

  function followLinks(path: string, cwd: string | undefined, budget: { links: number }): string {
    if (isRemote(path, cwd)) return path;
    const real = realPath(path);
    if (real || dirname(path) === path) return real ?? path;
    const folder = followLinks(dirname(path), cwd, budget);
    const file = join(folder, basename(path));
    const target = budget.links > 0 ? disk.targetOf(file) : undefined;
    if (target === undefined) return file;
    budget.links--;
    return followLinks(asWalked(folder, target), cwd, budget);
  }

  function trueSpelling(path: string, cwd?: string): string {
    if (!syntax.ignoresCase || isRemote(path, cwd) || dirname(path) === path) return path;
    const real = realPath(path);
    if (real === path) return path;
    const [folder, name] = [trueSpelling(dirname(path), cwd), basename(path)];
    if (disk.targetOf(path) === undefined) return join(folder, (real && basename(real)) || name);
    const names = disk.namesIn(folder) ?? [];
    return join(folder, names.includes(name) ? name : (names.find((each) => fold(each) === fold(name)) ?? name));
  }

  function ignoresCaseAt(path: string): boolean {
    const folder = dirname(path);
    if (isRemote(path) || folder === path) return false;
    const names = disk.namesIn(folder) ?? [];
    const name = names.find((each) => /[a-z]/i.test(each));
    if (name === undefined) return ignoresCaseAt(folder);
    const twin = name.replace(/[a-z]/i, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
    return !names.includes(twin) && disk.has(join(folder, twin)) === true;
  }

  function within(folder: string, path: string): string | undefined {
    const namesOf = (each: string): string[] => compose(withSlashes(each)).replace(/\/$/, '').split('/');
    const [top, absolute] = [resolve(folder, ''), resolve(folder, path)];
    const wanted = namesOf(top);
    for (const names of [absolute, aliasOf(absolute)].map(namesOf)) {
      const [start, expected] = [names.slice(0, wanted.length).join('/'), wanted.join('/')];
      const isInside = start === expected || (fold(start) === fold(expected) && ignoresCaseAt(top));
      if (isInside) return names.slice(wanted.length).join('/');
    }
    return undefined;
  }

  return {
    ...syntax,
    home,
    expandHome: (path) => (/^~(\/|$)/.test(withSlashes(path)) ? home() + path.slice(1) : path),
    followLinks: (path, cwd) => followLinks(path, cwd, { links: maxLinks }),
    trueSpelling,
    ignoresCaseAt,
    within,
  };
}

/** The rules of the machine that this runs on. */
export const localPaths: Paths = createPaths(process.platform);
