import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { Command } from './languages/language.ts';
import { shell } from './shell.ts';

/** Empty if the command passed. */
export interface Outcome {
  failure?: string;
  /** Why it checked nothing. */
  skipped?: string;
}

/** What pytest and unittest exit with when they find no test. */
const noTests = 5;

/** Characters kept from each end of the output. Compilers lead with what matters, and test runners end with it. */
const kept = 1200;

/** Runs a shell command. `files` are appended as arguments, which the shell never reads as code. */
export async function run(
  { command, cwd, proof }: Command,
  signal: AbortSignal,
  files: string[] = [],
): Promise<Outcome> {
  signal.throwIfAborted();
  // `CI` keeps test runners out of watch mode.
  const child = shell.start(command, files, { cwd, env: { ...process.env, CI: '1' } });
  const endGroup = (): void => shell.end(child);
  signal.addEventListener('abort', endGroup);
  // A server that the command left running would hold its output open.
  child.on('exit', endGroup);

  let [head, tail] = ['', ''];
  let hasChecked = !proof;
  for (const stream of [child.stdout!, child.stderr!]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      const room = kept - head.length;
      head += text.slice(0, room);
      tail += text.slice(room);
      if (tail.length > kept) tail = `\n[…]\n${tail.slice(-kept)}`;
    });
  }
  for (const input of proof ? [child.stdout!, child.stderr!] : []) {
    createInterface({ input }).on('line', (line) => (hasChecked ||= proof!.test(stripVTControlCharacters(line))));
  }
  const [code] = await once(child, 'close').finally(() => signal.removeEventListener('abort', endGroup));
  signal.throwIfAborted();
  if (!hasChecked && (code === 0 || code === noTests)) return { skipped: `"${command}" found none` };
  return code === 0 ? {} : { failure: `${cwd}$ ${command}\n${stripVTControlCharacters(head + tail).trim()}` };
}
