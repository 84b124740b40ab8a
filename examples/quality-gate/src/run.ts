import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { shell } from './shell.ts';

export interface RunOptions {
  cwd: string;
  signal: AbortSignal;
  /** Appended as arguments, which the shell never reads as code. */
  files?: string[];
}

/** Characters kept from each end of the output. Compilers lead with what matters, and test runners end with it. */
const kept = 1200;

/** Runs a shell command. Resolves to a report if it failed, and to nothing if it passed. */
export async function findFailure(
  command: string,
  { cwd, signal, files = [] }: RunOptions,
): Promise<string | undefined> {
  signal.throwIfAborted();
  // `CI` keeps test runners out of watch mode.
  const child = shell.start(command, files, { cwd, env: { ...process.env, CI: '1' } });
  const endGroup = (): void => shell.end(child);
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
