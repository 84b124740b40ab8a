import { mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { copyPath, removeFile, removePath } from '../../src/platform/trees.ts';

function scratch() {
  const root = mkdtempSync(join(tmpdir(), 'ab-trées-'));
  onTestFinished(() => removePath(root));
  const at = (path) => join(root, path);
  for (const folder of ['kept', 'tree/日本/empty']) mkdirSync(at(folder), { recursive: true });
  for (const file of ['kept/file', 'tree/日本/file']) writeFileSync(at(file), file);
  symlinkSync(at('kept'), at('tree/link'), 'junction');
  return at;
}

test('a folder is removed whole, but not what its links lead to', () => {
  const at = scratch();
  symlinkSync(at('missing'), at('tree/dangling'), 'junction');
  if (process.platform === 'linux') writeFileSync(Buffer.concat([Buffer.from(at('tree/')), Buffer.of(0xff)]), '');
  expect(() => removeFile(at('tree'))).toThrow();
  for (const path of ['tree', 'missing']) removePath(at(path));
  expect(readdirSync(at('.'))).toEqual(['kept']);
  expect(readdirSync(at('kept'))).toEqual(['file']);
});

test('a copy holds what links lead to', () => {
  const at = scratch();
  copyPath(at('tree'), at('new/copy'));
  removePath(at('kept'));
  expect(readdirSync(at('new/copy/日本')).sort()).toEqual(['empty', 'file']);
  expect(readFileSync(at('new/copy/link/file'), 'utf8')).toBe('kept/file');
});

test("no package calls Node's own, which fail only on Windows and only beyond ASCII", () => {
  const sources = ['agent-bundle', 'hosts', 'markdown', 'runtime'].flatMap((name) =>
    readdirSync(`../${name}/src`, { recursive: true }).map((file) => `../${name}/src/${file}`),
  );
  const shipped = sources.filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  expect(shipped.filter((file) => /\b(rm|cp)Sync\(/.test(readFileSync(file, 'utf8')))).toEqual([]);
});
