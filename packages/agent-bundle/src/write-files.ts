import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Files } from '@agent-bundle/hosts';

export function isScript(contents: Files[string]): boolean {
  return Buffer.from(contents.slice(0, 2)).toString() === '#!';
}

/** Writes files by their path from `root`, and makes their folders. A script gets its run bit. */
export function writeFiles(root: string, files: Files): void {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(resolve(root, path)), { recursive: true });
    writeFileSync(resolve(root, path), contents, { mode: isScript(contents) ? 0o777 : 0o666 });
  }
}
