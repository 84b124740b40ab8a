import type { RequestFacts } from '../../events/request-facts.ts';
import { callersVariable, withCaller } from '../../identity/callers.ts';

/** The variables, directory and umask that each request must find. */
export interface Surroundings {
  /** Replaces the variables and the directory that the last call gave. */
  adopt(variables: NodeJS.ProcessEnv, cwd: string): void;
  /** What `callersVariable` holds while this route runs. */
  callersOf(request: RequestFacts, file: string): string | undefined;
  /** Undoes every change. `left` is the variables as they were before that. */
  restore(): { wasChanged: boolean; left: NodeJS.ProcessEnv };
}

export function setVariable(env: NodeJS.ProcessEnv, name: string, value: string | undefined): void {
  if (value === undefined) delete env[name];
  else env[name] = value;
}

/** `env` is the real `process.env`. */
export function keepSurroundings(env: NodeJS.ProcessEnv): Surroundings {
  const [fixed, mask] = [{ ...env }, process.umask()];
  let [expected, directory] = [fixed, process.cwd()];

  function restore(): ReturnType<Surroundings['restore']> {
    const left = { ...env };
    const changed = Object.keys({ ...left, ...expected }).filter((name) => left[name] !== expected[name]);
    for (const name of changed) setVariable(env, name, expected[name]);
    const hasMoved = process.cwd() !== directory;
    if (hasMoved) process.chdir(directory);
    const wasMasked = process.umask(mask) !== mask;
    return { wasChanged: hasMoved || wasMasked || changed.some((name) => name !== callersVariable), left };
  }

  return {
    restore,
    adopt(variables, cwd) {
      process.chdir(cwd);
      [expected, directory] = [{ ...fixed, ...variables }, process.cwd()];
      restore();
    },
    callersOf: ({ event, plugin }, file) =>
      event ? withCaller(expected[callersVariable], plugin, file) : expected[callersVariable],
  };
}
