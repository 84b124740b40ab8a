import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Files } from '@agent-bundle/hosts';

const hadRunBit = new WeakSet<Uint8Array>();

/** Marks the contents of a file that has a run bit, which every copy of it then gets. */
export function keepRunBit(contents: Uint8Array): void {
  hadRunBit.add(contents);
}

export function isRunnable(contents: Files[string]): boolean {
  if (typeof contents === 'string') return contents.startsWith('#!');
  return hadRunBit.has(contents) || Buffer.from(contents.subarray(0, 2)).toString() === '#!';
}

/** Writes files by their path from `root`, and makes their folders. A script gets its run bit. */
export function writeFiles(root: string, files: Files): void {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(resolve(root, path)), { recursive: true });
    writeFileSync(resolve(root, path), contents, { mode: isRunnable(contents) ? 0o777 : 0o666 });
  }
}
