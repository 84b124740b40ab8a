import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { delimiter, dirname, join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { copyVariables, endGroup, ownGroup } from '@agent-bundle/runtime/platform';
import { maskCredentials } from '@agent-bundle/runtime/secrets';

/** Of a longer output, the start and the end are kept. */
const MAX_OUTPUT = 400_000;
const MAX_LINE_LENGTH = 1000;

export interface Run {
  status: 'passed' | 'failed' | 'timed out';
  /** The shell could not find or start a program. */
  isUnstarted?: boolean;
  output: string;
}

/** Runs a command at low priority, and ends all that it has started. */
export async function runCommand(
  command: string,
  root: string,
  timeLimitMs: number,
  signal?: AbortSignal,
): Promise<Run> {
  signal?.throwIfAborted();
  // The shell waits until its priority is low, or its first child would keep the old one.
  const wait = process.platform === 'win32' ? '' : 'read _; exec </dev/null; ';
  const child = spawn(wait + command, {
    shell: true,
    cwd: root,
    env: environmentIn(root),
    stdio: 'pipe',
    ...ownGroup(),
  });
  try {
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  } catch {
    // It has exited already.
  }
  child.stdin.destroy();
  const outputs = [child.stdout, child.stderr].map((stream) => {
    const kept = { text: '' };
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      const text = kept.text + chunk;
      kept.text = text.length > MAX_OUTPUT ? `${text.slice(0, MAX_OUTPUT / 2)}\n${text.slice(-MAX_OUTPUT / 4)}` : text;
    });
    return kept;
  });
  const closed = new Promise((resolve) => child.on('close', resolve));

  let isLate = false;
  const end = (): void => endGroup(child);
  const timer = setTimeout(() => ((isLate = true), end()), timeLimitMs);
  signal?.addEventListener('abort', end);
  process.once('exit', end);
  try {
    await once(child, 'exit');
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
    process.off('exit', end);
    end();
  }
  // A daemon that has left the group may hold the pipes open.
  await Promise.race([closed, sleep(2000, undefined, { ref: false })]);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  signal?.throwIfAborted();
  // Killed from outside, as for want of memory, it has not judged the code either.
  if (isLate || child.signalCode === 'SIGKILL') return { status: 'timed out', output: '' };
  const printed = stripVTControlCharacters(outputs.map(({ text }) => text).join('\n'));
  const lines = printed
    .replaceAll(root + sep, '')
    .replaceAll(root, '.')
    .split('\n');
  const output = maskCredentials(lines.map((line) => line.slice(0, MAX_LINE_LENGTH)).join('\n'));
  const isUnstarted = [126, 127, 9009].includes(child.exitCode!);
  return { status: child.exitCode === 0 ? 'passed' : 'failed', isUnstarted, output };
}

function environmentIn(root: string): NodeJS.ProcessEnv {
  const env = copyVariables(process.env);
  // These would lead a tool back into the person's worktree.
  for (const name of Object.keys(env))
    if (/^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)|CARGO_TARGET_DIR|GOWORK|INIT_CWD)$/i.test(name))
      delete env[name];
  const tools = ['node_modules/.bin', '.venv/bin', '.venv/Scripts', 'venv/bin', 'venv/Scripts'].map((path) =>
    join(root, path),
  );
  const path = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  return Object.assign(env, {
    [path]: [...tools.filter((folder) => existsSync(folder)), env[path]].join(delimiter),
    PWD: root,
    CI: '1',
    NO_COLOR: '1',
    GIT_CEILING_DIRECTORIES: dirname(root),
    // An editable install points at the person's worktree, and these come before it.
    PYTHONPATH: [join(root, 'src'), root].join(delimiter),
    PYTHONDONTWRITEBYTECODE: '1',
    // Else these would install again, through the links.
    UV_NO_SYNC: '1',
    pnpm_config_verify_deps_before_run: 'false',
  });
}
