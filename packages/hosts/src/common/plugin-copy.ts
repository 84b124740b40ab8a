import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// For a host that runs a plugin where it lies. A copy outlives a cleaned or moved project.

/** In a copy: the folder that it was made from. */
const sourceFile = '.source';

/** An open session is without the files only between two renames. */
export function replaceCopy(copy: string, folder: string): void {
  const [fresh, stale] = [`${copy}.new`, `${copy}.old`];
  for (const leftover of [fresh, stale]) rmSync(leftover, { recursive: true, force: true });
  cpSync(folder, fresh, { recursive: true, dereference: true });
  writeFileSync(join(fresh, sourceFile), folder);
  if (existsSync(copy)) renameSync(copy, stale);
  renameSync(fresh, copy);
  rmSync(stale, { recursive: true, force: true });
}

/** The folder that a copy was made from. Undefined if it is no copy. */
export function sourceOfCopy(copy: string): string | undefined {
  const file = join(copy, sourceFile);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** The folder of copies goes with the last of them. */
export function removeCopy(copy: string): void {
  rmSync(copy, { recursive: true, force: true });
  const copies = dirname(copy);
  if (existsSync(copies) && readdirSync(copies).length === 0) rmSync(copies, { recursive: true });
}
