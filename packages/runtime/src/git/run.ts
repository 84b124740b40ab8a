import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, mkdtemp, stat, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { programPath } from '../platform/programs.ts';
import { removePath } from '../platform/trees.ts';
import { requestSignal } from '../request/agent.ts';
import { argumentsFor, environmentFor, splitArguments } from './invocation.ts';

export interface GitOptions {
  /** By default the process's directory, which in a route is the agent's. */
  cwd?: string;
  /** Git's standard input. */
  input?: string | Uint8Array;
  /** More variables, such as `GIT_INDEX_FILE`. */
  env?: NodeJS.ProcessEnv;
  /** Exit codes besides 0 that are an answer, such as the 1 of `git grep` that found nothing. */
  accept?: readonly number[];
  /** Ends git in place of the request. */
  signal?: AbortSignal;
}

/** Git failed, or could not be started. */
export class GitError extends Error {
  override name = 'GitError';
  /** Null if git did not exit by itself. */
  readonly status: number | null;
  readonly stderr: string;

  constructor(message: string, status: number | null = null, stderr = '') {
    super(message);
    this.status = status;
    this.stderr = stderr;
  }
}

const maxBytes = 256 * 1024 * 1024;

/**
 * What a git command prints, untrimmed. It takes no lock, ignores the person's formatting and ends with the request.
 * Any failure rejects with a `GitError`.
 *
 * @example
 * const branch = (await git(['branch', '--show-current'], { cwd })).trim();
 */
export function git(args: readonly string[], options?: GitOptions & { encoding?: 'utf8' }): Promise<string>;
export function git(args: readonly string[], options: GitOptions & { encoding: 'buffer' }): Promise<Buffer>;
export async function git(
  args: readonly string[],
  options: GitOptions & { encoding?: 'utf8' | 'buffer' } = {},
): Promise<string | Buffer> {
  const { stdout } = await (refreshesIndex(args, options) ? runOnIndexCopy : run)(args, options);
  return options.encoding === 'buffer' ? stdout : stdout.toString();
}

/**
 * The answer of a command that exits with 0 for yes and 1 for no. Any other end rejects.
 *
 * @example
 * const isIgnored = await gitSays(['check-ignore', '--quiet', '--', path], { cwd });
 */
export async function gitSays(args: readonly string[], options: Omit<GitOptions, 'accept'> = {}): Promise<boolean> {
  const { status } = await (refreshesIndex(args, options) ? runOnIndexCopy : run)(args, { ...options, accept: [1] });
  return status === 0;
}

interface Outcome {
  status: number;
  stdout: Buffer;
}

/** These two lock and rewrite the index even under `--no-optional-locks`. */
function refreshesIndex(args: readonly string[], { env }: GitOptions): boolean {
  return !env?.GIT_INDEX_FILE && ['diff', 'describe'].includes(splitArguments(args)[1]);
}

async function runOnIndexCopy(args: readonly string[], options: GitOptions): Promise<Outcome> {
  const [gitOptions] = splitArguments(args);
  const where = [...gitOptions, 'rev-parse', '--absolute-git-dir'];
  // `git diff --no-index` works outside a repository. Any other failure shows again in the command itself.
  const { status, stdout } = await run(where, { ...options, input: undefined, accept: [128] });
  const index = resolve(stdout.toString().replace(/\n$/, ''), 'index');
  if (status !== 0 || !existsSync(index)) return run(args, options);

  const folder = await mkdtemp(join(tmpdir(), 'git-index-'));
  try {
    const copy = join(folder, 'index');
    // Git trusts the entries that are older than the index, so the copy must not look newer.
    const { mtimeMs } = await stat(index);
    await copyFile(index, copy);
    await utimes(copy, new Date(), Math.floor(mtimeMs / 1000));
    return await run(args, { ...options, env: { ...options.env, GIT_INDEX_FILE: copy } });
  } finally {
    removePath(folder);
  }
}

function run(args: readonly string[], options: GitOptions): Promise<Outcome> {
  const { cwd = process.cwd(), input, env, accept = [], signal = requestSignal() } = options;
  const failure = (cause: string, status?: number | null, stderr?: string): GitError =>
    new GitError(`git ${splitArguments(args)[1]} failed in ${cwd}: ${cause}`, status, stderr);

  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(programPath('git'), argumentsFor(args), { cwd, env: environmentFor(env), windowsHide: true });
    const abort = (): void => stop(signal!.reason);
    function stop(error: unknown): void {
      signal?.removeEventListener('abort', abort);
      child.kill();
      // A filter that git started may hold the pipes open.
      for (const stream of child.stdio ?? []) stream?.destroy();
      reject(error);
    }
    signal?.addEventListener('abort', abort);
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const missing = existsSync(cwd) ? 'Git is not on PATH.' : 'The directory does not exist.';
      stop(failure(code === 'ENOENT' ? missing : message));
    });

    let size = 0;
    const [output, errors] = [child.stdout, child.stderr].map((stream) => {
      const chunks: Buffer[] = [];
      stream?.on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        if ((size += chunk.length) > maxBytes) stop(failure('It printed more than 256 MB.'));
      });
      return chunks;
    });
    // Git may exit before it has read its input, and its status then says why.
    child.stdin?.on('error', () => {}).end(input);

    child.on('close', (status, killedBy) => {
      signal?.removeEventListener('abort', abort);
      if (status === 0 || (status && accept.includes(status)))
        return resolve({ status, stdout: Buffer.concat(output!) });
      const stderr = Buffer.concat(errors!).toString();
      reject(failure(stderr.trim() || `It ended with ${status ?? killedBy}.`, status, stderr));
    });
  });
}
