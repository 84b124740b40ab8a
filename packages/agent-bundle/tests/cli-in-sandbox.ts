import { resolve } from 'node:path';
import { startCommand } from '../src/command.ts';

/** Runs `agent-bundle` on a project, with a sandbox's home. */
export function cliIn({ env }, { root: cwd }, ...args) {
  const argv = [process.execPath, resolve('bin/agent-bundle.js'), ...args];
  return startCommand(argv, { cwd, env, input: '', timeout: 60_000 }).done;
}
