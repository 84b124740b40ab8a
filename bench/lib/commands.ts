import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Caller, EventSpec, Sandbox, SimulatedPlugin } from 'agent-bundle/test';
import { interleave, type Rounds, type Timing } from './measure.ts';

/** A whole process to time. */
export interface Subject {
  argv: string[];
  env: Record<string, string>;
  cwd: string;
  /** Its standard input, made anew for each run. */
  input?(): string;
  /** Runs before each run, and is not timed. */
  before?(): unknown;
  /** Must be in its output, so that a fast wrong answer cannot win. `''` means no output at all. */
  prints?: string;
}

export interface Stopwatch {
  /** Runs the subject once, and resolves to its milliseconds. */
  run(): Promise<number>;
  close(): void;
}

// Node's own spawn would add about 2 ms to every command. Bash 5 adds a fork.
const parent =
  'while read -r _; do s=$EPOCHREALTIME; "${@:2}" <"$1/in" >"$1/out" 2>&1; echo "$? $s $EPOCHREALTIME"; done';

export function openStopwatch({ argv, env, cwd, input, before, prints }: Subject): Stopwatch {
  const folder = mkdtempSync(join(tmpdir(), 'ab-bench-'));
  const bash = spawn('bash', ['--norc', '-c', parent, 'bench', folder, ...argv], {
    cwd,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface(bash.stdout)[Symbol.asyncIterator]();
  return {
    async run() {
      await before?.();
      writeFileSync(join(folder, 'in'), input?.() ?? '');
      rmSync(join(folder, 'out'), { force: true });
      bash.stdin.write('\n');
      const [code, start, end] = String((await lines.next()).value)
        .split(' ')
        .map(Number);
      if (!end) throw new Error('The benchmarks need bash 5, for its clock.');
      const output = readFileSync(join(folder, 'out'), 'utf8');
      const isRight = prints === undefined ? code === 0 : prints ? output.includes(prints) : code === 0 && !output;
      if (!isRight) throw new Error(`${argv.join(' ')} exited with ${code} and printed: ${output.slice(0, 2000)}`);
      return (end - start!) * 1000;
    },
    close() {
      bash.stdin.end();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Times whole processes, interleaved. */
export async function compareCommands<Name extends string>(
  subjects: Record<Name, Subject>,
  rounds?: Rounds,
): Promise<Record<Name, Timing>> {
  const watches = Object.entries<Subject>(subjects).map(([name, subject]) => [name, openStopwatch(subject)] as const);
  try {
    const tasks = Object.fromEntries(watches.map(([name, watch]) => [name, watch.run]));
    return await interleave(tasks as Record<Name, () => Promise<number>>, rounds);
  } finally {
    for (const [, watch] of watches) watch.close();
  }
}

/** The command in a plugin's generated hooks file, given this event with a new call id each time. */
export function hookSubject(plugin: SimulatedPlugin, event: EventSpec | (() => EventSpec), caller?: Caller): Subject {
  const prepare = (): ReturnType<SimulatedPlugin['prepare']> =>
    plugin.prepare(typeof event === 'function' ? event() : event, caller);
  const [launch] = prepare().launches;
  if (!launch) throw new Error('The plugin has no hook for that event.');
  return { ...launch, input: () => prepare().payload };
}

export function doNothing({ env, repo }: Sandbox): Subject {
  return { argv: ['/bin/true'], env, cwd: repo };
}

export function emptyNode({ env, repo, path }: Sandbox): Subject {
  writeFileSync(join(path, 'empty.cjs'), '');
  return { argv: [process.execPath, join(path, 'empty.cjs')], env, cwd: repo };
}
