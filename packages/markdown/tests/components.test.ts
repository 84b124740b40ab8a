import { join } from 'node:path';
import { describe, expect, test } from '@rstest/core';
import { createPresenter, createVfs, findComponents, loadComponents, memoryStore } from '../src/index.ts';
import { components, errorOf, folder, memory, render } from './harness.ts';

describe('File', () => {
  test('reads text saved with a byte-order mark and CRLF like a clean file', async () => {
    expect(await render('<File path="w" as="t" />{t.split("\\n")}', { vfs: memory({ w: '\uFEFFa\r\nb' }) })).toBe(
      '["a","b"]',
    );
  });
  test.each([
    ['<File path="d/o">a {1}</File>', 'a 1'],
    ['<File path="d/o">\n  a\n    b\n\n</File>', 'a\n  b\n'],
    ['<File path="d/o">\n  {" a\\n\\n"}\n</File>', ' a\n\n'],
    ['<File path="d/o">{"a\\n"}</File>', 'a\n'],
    ['<File path="d/o">{""}</File>', ''],
  ])('writes its body and renders nothing: %j', async (source, written) => {
    const vfs = memory();
    expect(await render(source, { vfs, allow: ['write'] })).toBe('');
    expect(vfs.read('d/o')).toBe(written);
  });
  test.each([
    ['\uFEFFa\r\nb\r\n', '\uFEFFa\r\nb\r\nc\r\n'],
    ['a\r\nb\r\n', 'a\r\nb\r\nc\r\n'],
    ['a\nb\n', 'a\nb\nc\n'],
  ])('a file that is written again keeps its byte-order mark and line ends: %j', async (before, after) => {
    const store = memoryStore({ w: before });
    const vfs = createVfs([{ at: '/', store, writable: true }]);
    await render('<File path="w" as="t" /><File path="w">{t + "c\\n"}</File>', { vfs, allow: ['read', 'write'] });
    expect(Buffer.from(store.read('w')).toString()).toBe(after);
  });
});

describe('Glob', () => {
  const files = ['z.ts', 'src/b.ts', 'src/a.ts', 'src/a.test.ts', 'src/(app)/[id].tsx', '.github/ci.yml', 'c++/x.h'];
  const vfs = memory(Object.fromEntries(files.map((path) => [path, ''])));
  test.each([
    ['include="**/*.ts"', 'src/a.test.ts src/a.ts src/b.ts z.ts'],
    ['include="*.ts"', 'z.ts'],
    ['include="./src/*.{ts,tsx}" exclude="**/*.test.*"', 'src/a.ts src/b.ts'],
    ['include={["z.ts", "**/*.ts", "!src/a*"]}', 'src/b.ts z.ts'],
    ['include="**" exclude={["src", "c++/**"]}', '.github/ci.yml z.ts'],
    ['include="/src/(app)/[id].tsx"', 'src/(app)/[id].tsx'],
    ['include="{src/*,c++}/*.{h,tsx}"', 'c++/x.h src/(app)/[id].tsx'],
    ['include="c++/*"', 'c++/x.h'],
    ['include="src/@(a|b).ts"', 'src/a.ts src/b.ts'],
    ['include="(src|none)/!(*.test).(ts|js)"', 'src/a.ts src/b.ts'],
    ['include="src/" exclude="src/(app)/"', 'src/a.test.ts src/a.ts src/b.ts'],
    ['include="none/**"', ''],
  ])('%s', async (attributes, paths) => {
    expect(await render(`<Glob ${attributes} as="p" />{p.join(" ")}`, { vfs })).toBe(paths);
  });
  test('refuses a pattern that leaves the root', async () => {
    expect((await errorOf('<Glob include="../*" as="p" />')).reason).toBe('"../*" is outside the root.');
  });
});

test('Json gives indented JSON', async () => {
  expect(await render('<Json value={{ a: [1] }} />')).toBe('{\n  "a": [\n    1\n  ]\n}');
});

test('no text can close the fence of Code', async () => {
  expect(await render('<Code lang="md" value={"```\\nx\\n"} />')).toBe('````md\n```\nx\n````');
});

describe('Elicit', () => {
  const source = '<Elicit schema={{ enum: ["a", "b"] }} as="pick">Which?</Elicit>{pick}';
  test('asks the person, and holds the answer to the schema', async () => {
    const asked: unknown[] = [];
    const elicit = async ({ message, schema }: { message: string; schema: unknown }) => (
      asked.push(message, schema),
      'b'
    );
    expect(await render(source, { allow: ['elicit'], elicit })).toBe('b');
    expect(asked).toEqual(['Which?', { enum: ['a', 'b'] }]);
    expect((await errorOf(source, { allow: ['elicit'], elicit: async () => 'c' })).reason).toMatch(/does not fit/);
  });
  test('fails clearly where nobody can be asked', async () => {
    expect((await errorOf(source, { allow: ['elicit'] })).reason).toMatch(/no terminal at which to ask "Which\?"/);
  });
});

test('Prompt sends its rendered body to the chosen host, and renders or binds the reply', async () => {
  const prompt = async ({ text, host }: { text: string; host?: string }) => `${host}:${text}`;
  const source = '<Prompt host="codex" as="r">\n  Sum up <File path="a.txt" />\n</Prompt>\n<Prompt>{r}</Prompt>';
  expect(await render(source, { allow: ['read', 'prompt'], prompt })).toBe('undefined:codex:Sum up A');
});

describe('the search path', () => {
  test('the first folder that has a name wins', async () => {
    const root = folder({ 'own/A/B.md': 'own', 'base/A/B.md': 'base', 'base/C.md': 'c', 'base/notes.md': '<' });
    const library = loadComponents(['own', 'absent', 'base'].map((name) => join(root, name)));
    expect(Object.keys(library).sort()).toEqual(['A.B', 'C']);
    expect(await render('<A.B /> <C />', { components: library })).toBe('own c');
  });
  test.each([[['File.md']], [['If.tsx']], [['A.md', 'A.tsx']]])('a name cannot be defined twice: %j', (names) => {
    const root = folder(Object.fromEntries(names.map((name) => [name, ''])));
    expect(() => findComponents([root])).toThrow(/is already defined by/);
  });
});

describe('a presentation', () => {
  const present = createPresenter(
    components({
      Tool: '**{props.name}** ran\n\n{props.text}\n\n<Code lang="sh" value={props.text} />',
      Nosy: '<File path="a.txt" />',
    }),
  );
  test("keeps the author's structure, and what was interpolated stays text", async () => {
    const text = '# *a* `b`\n\n```\n<File /> \uFDD00\uFDD1';
    expect((await present('Tool', { name: ' _x_ ', text })).children).toMatchObject([
      {
        type: 'paragraph',
        children: [{ type: 'strong', children: [{ type: 'text', value: ' _x_ ' }] }, { value: ' ran' }],
      },
      { type: 'paragraph', children: [{ type: 'text', value: text }] },
      { type: 'code', lang: 'sh', value: text },
    ]);
  });
  test('can have no effect', async () => {
    await expect(present('Nosy', {})).rejects.toMatchObject({ kind: 'component', file: 'Nosy.md' });
  });
});
