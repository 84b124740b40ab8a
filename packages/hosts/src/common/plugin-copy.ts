import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { copyPath, movePath, removePath, system } from '@agent-bundle/runtime/platform';

// For a host that runs a plugin where it lies. A copy outlives a cleaned or moved project.

/** In a copy: the folder that it was made from. */
const sourceFile = '.source';

/** An open session is without the files only between two renames. */
export function replaceCopy(copy: string, folder: string): void {
  const [fresh, stale] = [`${copy}.new`, `${copy}.old`];
  for (const leftover of [fresh, stale]) removePath(leftover);
  copyPath(folder, fresh);
  writeFileSync(join(fresh, sourceFile), folder);
  if (existsSync(copy)) movePath(copy, stale);
  movePath(fresh, copy);
  removePath(stale);
}

/** The folder that a copy was made from. Undefined if it is no copy. */
export function sourceOfCopy(copy: string): string | undefined {
  const file = join(copy, sourceFile);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** Gives a folder a second path, for a host that makes its own copy from there. */
export function makeAlias(alias: string, folder: string): void {
  removePath(alias);
  if (system.makesLinks) symlinkSync(folder, alias);
  else replaceCopy(alias, folder);
}

/** Undefined if there is no such alias. */
export function sourceOfAlias(alias: string): string | undefined {
  return lstatSync(alias, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(alias) : sourceOfCopy(alias);
}

/** The folder of copies goes with the last of them. */
export function removeCopy(copy: string): void {
  removePath(copy);
  const copies = dirname(copy);
  if (existsSync(copies) && readdirSync(copies).length === 0) removePath(copies);
}
