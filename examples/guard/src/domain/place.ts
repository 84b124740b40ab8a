import { pathWithin, withSlashes } from '@agent-bundle/runtime/paths';
import picomatch from 'picomatch';

export interface TextFile {
  path: string;
  lines(): string[] | Promise<string[]>;
}

/** Where git runs. A command of the line is one, and may name its repository in variables. */
export interface GitPlace {
  cwd: string;
  env?: Record<string, string>;
}

/** Where a command would run, and all that the rules may ask of the disk. Paths are absolute and real. */
export interface Place {
  cwd: string;
  /** The worktree, or `cwd` outside git. */
  project: string;
  home: string;
  /** Folders for temporary files; the first is `$TMPDIR`. */
  temporary: string[];
  /** A command may be meant for PowerShell. On Windows, no host says for sure which shell it is for. */
  hasPowerShell?: boolean;
  /** A path with its links resolved, or undefined if nothing is there. */
  realPath(path: string): string | undefined;
  /** What a path leads to. An empty file holds nothing to lose. */
  kindOf(path: string): 'file' | 'empty' | 'folder' | 'other' | undefined;
  /** The files at any depth of a folder, outside `.git` and `node_modules`. `ignored`: also those that git ignores. */
  filesBelow(folder: string, ignored: boolean): Promise<string[]>;
  /** The files and folders that these patterns match in a folder. */
  glob(folder: string, ...patterns: string[]): string[];
  /** The names in an archive; none if it cannot be read. It rejects with `NoAnswer` if that takes too long. */
  entriesOf(archive: string, format: 'tar' | 'zip'): Promise<string[]>;
  /** The files of a git revision below `cwd`, at the paths that a checkout would give them; none if it is no revision. */
  filesAt(revision: string, cwd: string): Promise<TextFile[]>;
  /** None if the file cannot be read. */
  linesOf(path: string): string[];
  /** What git prints, or undefined if it refuses the question. It rejects with `NoAnswer` if git is missing or too slow. */
  git(where: GitPlace, ...args: string[]): Promise<string | undefined>;
}

/** What is at stake cannot be found out. */
export class NoAnswer extends Error {}

/** Whether `path` is `folder` or lies below it. */
export function contains(folder: string, path: string): boolean {
  return pathWithin(folder, path) !== undefined;
}

/** An agent that was started in the home folder has no project to be free in. */
export function isInProject(path: string, { project, home }: Place): boolean {
  return contains(project, path) && !contains(project, home);
}

export function isTemporary(path: string, { temporary, home }: Place): boolean {
  return temporary.some(
    (folder) => folder !== path && contains(folder, path) && (!contains(home, path) || contains(home, folder)),
  );
}

/** A path as a reason gives it. */
export function shown(path: string, { project }: Place): string {
  return pathWithin(project, path) || path;
}

/** Whether a pattern names the file, or one of the folders on the way to it. */
export function namedBy(patterns: string[], path: string): boolean {
  const globs = patterns.filter(Boolean).map((pattern) => `**/${pattern.replace(/^\.?\/|\/$/g, '')}`);
  return picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true })(withSlashes(path));
}
