import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { callersVariable, everyCaller } from '@agent-bundle/runtime/host';
import { endGroup, findProgram, ownGroup, removePath, spawnProgram, startReaper } from '@agent-bundle/runtime/platform';
import type { Headless, HeadlessSession } from './headless.ts';
import type { ProgramOptions } from './installer.ts';

/** Begins the name of the folder in which a question is asked. */
export const scratchPrefix = 'agent-bundle-ask-';

/** By the name of the program. */
export type Askers = Record<string, Headless>;

export interface Question extends Pick<HeadlessSession, 'model' | 'session' | 'clue'> {
  text: string;
  /** By default, the first that is installed. */
  host?: string;
  /** Ends the CLI and all that it started. */
  signal: AbortSignal;
}

/**
 * Asks a model through an installed agent CLI, with its tools off and in an empty scratch folder.
 *
 * @example
 * const reply = await askThrough({ codex: hosts.codex.ask }, { text: 'Name this change: …', signal });
 */
export async function askThrough(askers: Askers, { text, host, signal, ...asker }: Question): Promise<string> {
  const { name, program } = findHost(Object.keys(askers), host);
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), scratchPrefix)));
  const cwd = join(scratch, 'empty');
  const cleanUps: (() => unknown)[] = [];
  const session: HeadlessSession = {
    ...asker,
    cwd,
    afterwards: (cleanUp) => void cleanUps.push(cleanUp),
    run: (args, { input, env } = {}) => runToEnd(program, args, { cwd, env, input, signal }),
    write(file, contents) {
      mkdirSync(dirname(join(scratch, file)), { recursive: true });
      writeFileSync(join(scratch, file), contents);
      return join(scratch, file);
    },
  };
  try {
    mkdirSync(cwd);
    return (await askers[name]!(text, session)).trim();
  } finally {
    // A record that stays behind is no reason to lose the answer.
    await Promise.allSettled(cleanUps.map(async (cleanUp) => cleanUp()));
    removePath(scratch);
  }
}

/** Looked for first. The others can be set to any vendor's model, which a question should not reach by chance. */
const preferred = ['claude', 'codex', 'gemini'];

function findHost(names: string[], wanted: string | undefined): { name: string; program: string } {
  const askableHosts = [...new Set([...preferred.filter((name) => names.includes(name)), ...names])];
  const all = askableHosts.join(', ');
  if (wanted !== undefined && !askableHosts.includes(wanted)) {
    throw new Error(`"${wanted}" is not a host. Use one of: ${all}.`);
  }
  for (const name of wanted ? [wanted] : askableHosts) {
    const program = findProgram(name);
    if (program) return { name, program };
  }
  throw new Error(`A model is asked through ${wanted ?? `one of ${all}`}, and PATH has none. Install it.`);
}

type RunOptions = ProgramOptions & { cwd: string; signal: AbortSignal };

async function runToEnd(program: string, args: string[], { cwd, env, input, signal }: RunOptions): Promise<string> {
  signal.throwIfAborted();
  // In a group of its own, because each CLI is a wrapper around another process.
  const variables = { ...process.env, PWD: cwd, [callersVariable]: everyCaller, ...env };
  const over = new AbortController();
  // This process may be killed at any moment, so the reaper is there first.
  const reap = startReaper(over.signal);
  try {
    const child = spawnProgram(program, args, { cwd, env: variables, ...ownGroup() });
    if (child.pid) reap([child.pid]);
    const end = (): void => endGroup(child);
    signal.addEventListener('abort', end, { signal: over.signal });
    child.once('exit', end);
    // A CLI that fails at once does not read its input.
    child.stdin.on('error', () => {}).end(input);
    const printed = [child.stdout, child.stderr].map(readText);
    const [[code], stdout = '', stderr] = await Promise.all([once(child, 'close'), ...printed]);
    signal.throwIfAborted();
    if (code === 0) return stdout;
    throw new Error(`${basename(program)} failed with exit code ${code}: ${`${stdout}\n${stderr}`.trim().slice(-600)}`);
  } finally {
    over.abort();
  }
}
