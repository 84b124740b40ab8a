import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { programPath } from '@agent-bundle/runtime/paths';

// Without the first option `git status` refreshes the index, and the agent's own git call then finds it locked.
const OPTIONS = ['--no-optional-locks', '-c', 'core.quotePath=false'];

/** A host that was started from a git hook passes on variables that would point every call at one worktree. */
const LOCATION = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX)$/;

function environment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !LOCATION.test(name)));
}

/** A quick question, asked while an agent waits. Undefined means no. The answer is cut soon after `limit` bytes. */
export function ask(cwd: string, args: string[], { input = '', limit = Infinity } = {}): Buffer | undefined {
  const { status, stdout, error } = spawnSync(programPath('git'), [...OPTIONS, ...args], {
    cwd,
    env: environment(),
    input,
    maxBuffer: limit,
    timeout: 5000,
    windowsHide: true,
  });
  if (stdout?.length > limit) return stdout;
  // Git may exit before it has been sent its input, even an empty one.
  if (error && status === null) throw new Error(`Could not run git ${args[0]} in ${cwd}: ${error.message}`);
  return status === 0 ? stdout : undefined;
}

/** A listing that may take a while, split at each NUL. */
export async function listing(cwd: string, args: string[], signal?: AbortSignal): Promise<string[]> {
  const options = { cwd, env: environment(), signal, maxBuffer: 256 * 1024 * 1024, windowsHide: true };
  const { stdout } = await promisify(execFile)(programPath('git'), [...OPTIONS, ...args], options);
  return stdout.split('\0').slice(0, -1);
}
