import type { spawn, SpawnOptions, spawnSync } from 'node:child_process';
import crossSpawn from 'cross-spawn';
import { findProgram, programPath } from './programs.ts';

function forAnySystem<Result>(start: (program: string, args: string[], options: SpawnOptions) => Result) {
  return (program: string, args: string[] = [], options: SpawnOptions = {}): Result => {
    if (process.platform !== 'win32') return start(program, args, options);
    // npm's `.cmd` files start a bare `node`, which without this may be the current directory's.
    const env = { ...(options.env ?? process.env), NoDefaultCurrentDirectoryInExePath: '1' };
    return start(findProgram(program, env) ?? programPath(program, env), args, { ...options, env });
  };
}

/** Node's `spawn`. On Windows it also starts a `.cmd`, and never takes a program from the current directory. */
export const spawnProgram = forAnySystem(crossSpawn) as typeof spawn;

/** The same for `spawnSync`. */
export const spawnProgramSync = forAnySystem(crossSpawn.sync) as typeof spawnSync;
