import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  createVfs,
  decodeText,
  folderStore,
  memoryStore,
  overlayStore,
  type Program,
  type Vfs,
  worktreeStore,
} from '@agent-bundle/markdown';
import { inOneTree, nearestExisting } from '@agent-bundle/runtime/platform';

/** The current directory, under a layer in memory that takes every write. */
export function workflowFiles({ inputPath, readOnly }: { inputPath?: string; readOnly?: boolean }): Vfs {
  const cwd = process.cwd();
  // The input has its place from the start, so that no ignore rule of the project withholds it.
  const own = memoryStore(inputPath ? { [posix.normalize(inOneTree(inputPath))]: '' } : {});
  const store = overlayStore(own, readOnly ? worktreeStore(cwd) : folderStore(cwd));
  return createVfs([{ at: cwd, store, writable: true }], cwd);
}

/** `-` is standard input. */
export async function readText(file: string): Promise<string> {
  if (file === '-') return decodeText(await buffer(process.stdin), 'standard input');
  if (!existsSync(file) || statSync(file).isDirectory()) throw new Error(`There is no file ${file}.`);
  return decodeText(readFileSync(file), file);
}

/** Before the run, so that no model's work is lost to a mistyped path. */
export function checkOutput(program: Program, file: string): void {
  if (!('output' in program.meta)) {
    throw new Error(
      'The document declares no output. Add "output: { path: output.txt }" to it, or leave out --output.',
    );
  }
  const nearest = nearestExisting(resolve(file));
  if (statSync(nearest).isDirectory() === (nearest === resolve(file))) throw new Error(`${file} cannot be a file.`);
  accessSync(nearest, constants.W_OK);
}
