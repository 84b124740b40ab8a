import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { killGroup } from '@agent-bundle/runtime/platform';
import type { Headless, HeadlessSession } from './headless.ts';

/** By the name of the program, in the order in which they are looked for. */
export type Askers = Record<string, Headless>;

export interface Question {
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
export async function askThrough(askers: Askers, { text, host, signal }: Question): Promise<string> {
  const { name, program } = findHost(Object.keys(askers), host);
  const scratch = mkdtempSync(join(tmpdir(), 'agent-bundle-ask-'));
  const cwd = join(scratch, 'empty');
  const session: HeadlessSession = {
    run: (args, options) => runToEnd({ name, program, args, cwd, signal, ...options }),
    write(file, contents) {
      writeFileSync(join(scratch, file), contents);
      return join(scratch, file);
    },
  };
  try {
    mkdirSync(cwd);
    return (await askers[name]!(text, session)).trim();
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

function findHost(askableHosts: string[], wanted: string | undefined): { name: string; program: string } {
  if (wanted !== undefined && !askableHosts.includes(wanted)) {
    throw new Error(`"${wanted}" is not a host. Use one of: ${askableHosts.join(', ')}.`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  for (const name of wanted ? [wanted] : askableHosts) {
    const program = folders.map((folder) => join(folder, name)).find(existsSync);
    if (program) return { name, program };
  }
  throw new Error(
    `A model is asked through ${wanted ?? `one of ${askableHosts.join(', ')}`}, and PATH has none. Install it.`,
  );
}

interface Invocation {
  name: string;
  program: string;
  args: string[];
  cwd: string;
  signal: AbortSignal;
  input?: string;
  env?: Record<string, string>;
}

async function runToEnd({ name, program, args, cwd, signal, input, env }: Invocation): Promise<string> {
  signal.throwIfAborted();
  // In a group of its own, because each CLI is a wrapper around another process.
  const child = spawn(program, args, { cwd, env: { ...process.env, PWD: cwd, ...env }, detached: true });
  const end = (): void => void (child.pid && killGroup(child.pid));
  signal.addEventListener('abort', end);
  child.once('exit', end);
  // A CLI that fails at once does not read its input.
  child.stdin.on('error', () => {}).end(input);
  try {
    const [[code], stdout, stderr] = await Promise.all([
      once(child, 'close'),
      readText(child.stdout),
      readText(child.stderr),
    ]);
    signal.throwIfAborted();
    if (code === 0) return stdout;
    throw new Error(`${name} failed with exit code ${code}: ${`${stdout}\n${stderr}`.trim().slice(-600)}`);
  } finally {
    signal.removeEventListener('abort', end);
  }
}
