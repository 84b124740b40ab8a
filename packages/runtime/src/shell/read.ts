import { homedir, tmpdir } from 'node:os';
import { localPaths } from '../platform/paths/paths.ts';
import { assign, type Scope } from './scope.ts';
import { createSession, PastLimit } from './session.ts';
import type { ShellOptions, ShellReading } from './types.ts';
import { walkShell } from './walk.ts';

function readAs(source: string, options: ShellOptions, isPowerShell: boolean): ShellReading {
  const scope: Scope = { variables: new Map(), functions: new Map(), aliases: new Map(), folders: [], traps: [] };
  const { HOME = homedir(), TMPDIR = tmpdir() } = options.env ?? {};
  const windowsNames = isPowerShell && { USERPROFILE: HOME, TEMP: TMPDIR, TMP: TMPDIR };
  const known = { IFS: ' ', ...windowsNames, ...options.env, HOME, TMPDIR, PWD: options.cwd };
  for (const [name, value] of Object.entries(known)) if (value !== undefined) assign(scope, name, value);
  const session = createSession(options, new Map(scope.variables));
  try {
    walkShell(source, {
      session,
      scope,
      isPowerShell,
      isRemote: false,
      via: [],
      isSubstituted: false,
      needs: [],
      calls: [],
      missing: [],
    });
  } catch (error) {
    // A parser that recurses runs out of stack with a RangeError.
    if (!(error instanceof PastLimit || error instanceof RangeError)) throw error;
    session.gaps.push({ kind: 'limit', reason: 'it is too long or too deeply nested' });
  }
  return { commands: session.commands, gaps: session.gaps };
}

/**
 * Lists the simple commands that a line could run, in every branch. It runs nothing, and reads no file.
 *
 * @example
 * const { commands } = readShell('cd app && sudo git -C api push -f', { cwd: '/work' });
 * commands.at(-1); // { program: 'git', args: ['push', '-f'], cwd: '/work/app/api', via: ['sudo'], … }
 */
export function readShell(command: string, options: ShellOptions): ShellReading {
  const { shell = localPaths.native.sep === '\\' ? 'both' : 'posix' } = options;
  if (shell !== 'both') return readAs(command, options, shell === 'powershell');
  const readings = [readAs(command, options, false), readAs(command, options, true)];
  // One shell's syntax is often a mistake to the other.
  const parses = readings.some(({ gaps }) => gaps.every(({ kind }) => kind !== 'syntax'));
  return {
    commands: readings.flatMap(({ commands }) => commands),
    gaps: readings.flatMap(({ gaps }) => gaps).filter(({ kind }) => kind !== 'syntax' || !parses),
  };
}
