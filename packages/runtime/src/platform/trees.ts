import { copyFileSync, lstatSync, mkdirSync, readdirSync, rmdirSync, statSync, unlinkSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { mayBeHeldOpen, retrying } from './open-files.ts';

/*
 * These stand in for Node's `rmSync` and `cpSync`, which misread a path beyond ASCII on Windows. In Node 24.11 the
 * first then removes nothing, without a word. The second ends the process, in 22.21 too.
 */

/** Removes a file or a link, if it is there. */
export function removeFile(file: string): void {
  unlessGone(() => unlinkSync(file));
}

/** Removes a file or a whole folder, if it is there. It waits a little for whoever holds a file open, or adds one. */
export function removePath(path: string): void {
  const mayPass = (error: unknown): boolean => mayBeHeldOpen(error) || codeOf(error) === 'ENOTEMPTY';
  retrying(() => removeAtOnce(path), mayPass);
}

/** The same with one try. It follows no link. */
export function removeAtOnce(path: string | Buffer): void {
  unlessGone(() => {
    if (!lstatSync(path).isDirectory()) return unlinkSync(path);
    // As bytes, because a name need not be UTF-8.
    const folder = Buffer.concat([Buffer.from(path), Buffer.from(sep)]);
    for (const name of readdirSync(path, 'buffer')) removeAtOnce(Buffer.concat([folder, name]));
    rmdirSync(path);
  });
}

/** Copies a file or a whole folder. In place of a link, it copies what that leads to. */
export function copyPath(from: string, to: string): void {
  const isFolder = statSync(from).isDirectory();
  mkdirSync(isFolder ? to : dirname(to), { recursive: true });
  if (!isFolder) return copyFileSync(from, to);
  for (const name of readdirSync(from)) copyPath(join(from, name), join(to, name));
}

function unlessGone(remove: () => void): void {
  try {
    remove();
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
