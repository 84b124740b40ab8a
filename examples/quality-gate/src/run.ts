import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';

export interface RunOptions {
  cwd: string;
  signal: AbortSignal;
  /** Appended as arguments, which the shell never reads as code. */
  files?: string[];
}

/** Characters kept from each end of the output. Compilers lead with what matters, and test runners end with it. */
const kept = 1200;

/** Descriptor 3 closes when this process dies, however it dies, and the command's group then ends itself. */
const withLifeline = '(read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec sh -c "$@" 3<&-';

/** Runs a shell command. Resolves to a report if it failed, and to nothing if it passed. */
export async function findFailure(
  command: string,
  { cwd, signal, files = [] }: RunOptions,
): Promise<string | undefined> {
  signal.throwIfAborted();
  const script = files.length > 0 ? `${command} "$@"` : command;
  const child = spawn('sh', ['-c', withLifeline, 'sh', script, 'sh', ...files], {
    cwd,
    // Keeps test runners out of watch mode.
    env: { ...process.env, CI: '1' },
    // A group of its own, so that ending it also ends what it started.
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const endGroup = (): void => {
    try {
      process.kill(-child.pid!, 'SIGKILL');
    } catch {
      // Nothing was left of it.
    }
  };
  signal.addEventListener('abort', endGroup);
  // A server that the command left running would hold its output open.
  child.on('exit', endGroup);

  let [head, tail] = ['', ''];
  for (const stream of [child.stdout!, child.stderr!]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      const room = kept - head.length;
      head += text.slice(0, room);
      tail += text.slice(room);
      if (tail.length > kept) tail = `\n[…]\n${tail.slice(-kept)}`;
    });
  }
  const [code] = await once(child, 'close').finally(() => signal.removeEventListener('abort', endGroup));
  signal.throwIfAborted();
  return code === 0 ? undefined : `$ ${command}\n${stripVTControlCharacters(head + tail).trim()}`;
}
