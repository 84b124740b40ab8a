export interface ShellOptions {
  cwd: string;
  /** The variables that are known. `HOME` and `TMPDIR` default to this process's, and any other is unknown. */
  env?: Record<string, string | undefined>;
  /** `both` lists what either shell would run. It is the default on Windows, where no host says which it uses. */
  shell?: 'posix' | 'powershell' | 'both';
  /** Git's aliases from its config files. Those that the line sets are always followed. */
  gitAliases?: Record<string, string>;
  /** What `git rev-parse --show-toplevel` prints in this folder and below it. */
  gitRoot?: string;
  /** With this, what follows a `cd` that would fail is also listed in the directory that it would not leave. */
  isFolder?(path: string): boolean;
}

export interface ShellReading {
  /** In the order in which they would start, from every branch. */
  commands: ShellCommand[];
  /** Empty if the whole line could be followed. */
  gaps: ShellGap[];
}

/** One program that a line would start. Any of its texts may hold `UNKNOWN`. */
export interface ShellCommand {
  /** In lower case, without folder or ending. Empty for a redirection that belongs to no program. */
  program: string;
  /** Expanded, but for wildcards. Git's begin at its subcommand. */
  args: string[];
  cwd: string;
  files: ShellFile[];
  /** The variables that the line has set. Git's `--git-dir`, `--work-tree` and `-c` are here, as git's own. */
  env: Record<string, string>;
  /** What a pipe or a here-document feeds it. */
  stdin?: string;
  /** Where its output goes: into the next command of a pipe, or to the path of a file. */
  stdout?: ShellCommand | string;
  /** The programs that run it, or that take its output as arguments, outermost first. */
  via: string[];
  /** The last of `via` does not run it, but takes its output, as from `$(…)`. */
  isSubstituted: boolean;
  /** The commands that must succeed for it to run, because `&&` leads from them to it. */
  needs: ShellCommand[];
  /** It runs on another machine or in a container, where its paths mean other files. */
  isRemote: boolean;
}

export interface ShellFile {
  /** Absolute, unless it starts with `UNKNOWN`. It may hold wildcards, and keeps a final `/`. */
  path: string;
  op: 'read' | 'write' | 'delete';
  /** What a write does to a file that exists. `attributes` are its mode, owner and times. */
  change?: 'replace' | 'append' | 'edit' | 'attributes' | 'none';
  /** All below a folder is meant too. */
  isRecursive?: boolean;
  /** The word may be no file: the program is not known, or the path is meant only if another one is a folder. */
  isGuess?: boolean;
  /** On the deleted half of a move. */
  movedTo?: string;
  /** Set if `path` is a folder that `find` searches. Whether it may pick the entry at this path below the folder. */
  picks?(below: string, kind: 'file' | 'folder'): boolean;
}

export interface ShellGap {
  /** The text does not parse, is past a limit, has a function that calls itself, or runs a script that it does not hold. */
  kind: 'syntax' | 'limit' | 'recursion' | 'script';
  /** The program that would run such a script. */
  program?: string;
  reason: string;
}

/** What a program does in turn. */
export type Inner = InnerPlace &
  (
    | { argv: string[] }
    | { source: string; parameters?: string[]; isPowerShell?: boolean }
    | { file: ShellFile }
    | { isHidden: true }
  );

export interface InnerPlace {
  chdir?: string;
  env?: Record<string, string>;
  isRemote?: boolean;
  /** The wrapper has used up the input. */
  takesStdin?: boolean;
}
