import type { Selection } from './find.ts';
import type { Scope } from './scope.ts';
import type { ShellCommand, ShellOptions, ShellReading } from './types.ts';

/** What one reading has learnt so far. */
export interface Session extends ShellReading, Pick<ShellOptions, 'isFolder' | 'gitRoot'> {
  /** The variables that the line started with. */
  given: Scope['variables'];
  gitAliases: Map<string, string>;
  /** What each stand-in for the results of a `find` means. */
  selections: Map<string, Selection>;
  /** The text of the files that the line has written, which it may go on to run. */
  written: Map<string, string>;
  /** Counts work, and throws once there has been too much. */
  spend(steps: number): void;
}

/** Where one part of a line is read. */
export interface Context extends Pick<ShellCommand, 'via' | 'isSubstituted' | 'needs' | 'isRemote' | 'stdin'> {
  session: Session;
  scope: Scope;
  isPowerShell: boolean;
  /** The functions and aliases that are being run. */
  calls: string[];
  /** The files that a condition on the way here has found missing or empty. */
  missing: string[];
}

export class PastLimit extends Error {}

/** A step is about one word, or 32 characters of text. */
const maxSteps = 200_000;
export const charactersPerStep = 32;
export const maxDepth = 32;

export function createSession(
  { isFolder, gitRoot, gitAliases = {} }: ShellOptions,
  given: Scope['variables'],
): Session {
  let spent = 0;
  return {
    commands: [],
    gaps: [],
    isFolder,
    gitRoot,
    given,
    gitAliases: new Map(Object.entries(gitAliases)),
    selections: new Map(),
    written: new Map(),
    spend(steps) {
      if ((spent += steps) > maxSteps) throw new PastLimit();
    },
  };
}
