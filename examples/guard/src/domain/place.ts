import { pathWithin, withSlashes } from '@agent-bundle/runtime/paths';
import picomatch from 'picomatch';

export interface TextFile {
  path: string;
  lines(): string[];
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
  /** The absolute paths that a shell pattern matches; none if it is no pattern. */
  glob(pattern: string, cwd: string): string[];
  /** The files at any depth of a folder, outside `.git` and `node_modules`. `ignored`: also those that git ignores. */
  filesBelow(folder: string, ignored: boolean): string[];
  /** The files of a git revision below `cwd`, at the paths that a checkout would give them; none if it is no revision. */
  filesAt(revision: string, cwd: string): TextFile[];
  /** None if the file cannot be read. */
  linesOf(path: string): string[];
}

/** Whether `path` is `folder` or lies below it. */
export function contains(folder: string, path: string): boolean {
  return pathWithin(folder, path) !== undefined;
}

/** Whether a pattern names the file, or one of the folders on the way to it. */
export function namedBy(patterns: string[], path: string): boolean {
  const globs = patterns.filter(Boolean).map((pattern) => `**/${pattern.replace(/^\.?\/|\/$/g, '')}`);
  return picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true })(withSlashes(path));
}
