import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from '@rstest/core';
import { createVfs, documentComponent, MarkdownError, memoryStore, parse, run, type RunOptions } from '../src/index.ts';

export function memory(files: Record<string, string> = { 'a.txt': 'A', 'b.txt': 'B' }) {
  return createVfs([{ at: '/', store: memoryStore(files), writable: true }]);
}

export async function render(source: string, options: RunOptions = {}) {
  return (await run(source, { vfs: memory(), ...options })).text;
}

export async function errorOf(source: string, options: RunOptions = {}): Promise<MarkdownError> {
  const error = await render(source, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(MarkdownError);
  return error;
}

/** Runs a document after a read on its first line, and checks that the refusal came before that read. */
export async function refusalOf(source: string, options: RunOptions = {}) {
  const vfs = memory();
  const { kind, line, column, reason } = await errorOf(`<File path="a.txt" />\n${source}`, { vfs, ...options });
  expect(vfs.operations).toEqual([]);
  return `${kind} ${line! - 1}:${column} ${reason}`;
}

export function components(sources: Record<string, string>) {
  const entries = Object.entries(sources).map(([name, source]) => [
    name,
    documentComponent(parse(source, `${name}.md`)),
  ]);
  return Object.fromEntries(entries);
}

/** A folder that is removed after the test. A text of `-> target` makes a link. */
export function folder(files: Record<string, string | Uint8Array>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'markdown-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path);
    mkdirSync(dirname(file), { recursive: true });
    if (typeof content === 'string' && content.startsWith('-> '))
      symlinkSync(content.slice(3).replace('$ROOT', root), file);
    else writeFileSync(file, content);
  }
  return root;
}
