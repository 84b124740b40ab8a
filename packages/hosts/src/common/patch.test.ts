import { applyEdits } from '@agent-bundle/runtime';
import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { parsePatch } from './patch.ts';

const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
const touched = (text) => parsePatch(text, '/repo').map(({ op, path }) => `${op} ${path}`);

test('every file of a patch counts, by its absolute path', () => {
  const text = patch('*** Add File: a b', '+x', '*** Update File: ../b', '@@', '-x', '*** Delete File: /etc/c');
  expect(touched(text)).toEqual(['write /repo/a b', 'write /b', 'delete /etc/c']);
  expect(touched(text.replaceAll('\n', '\r\n'))).toEqual(touched(text));
});

test('a move deletes one file and writes another, with the edits of the first', () => {
  const [old, moved] = parsePatch(patch('*** Update File: a', '*** Move to: b', '@@', '-x', '+y'), '/repo');
  expect(old).toEqual({ path: '/repo/a', op: 'delete', edits: [] });
  expect(moved).toMatchObject({ path: '/repo/b', op: 'write', movedFrom: '/repo/a' });
  expect(applyEdits('x\n', moved.edits)).toBe('y\n');
});

test("a header among a file's own lines is text", () => {
  expect(touched(patch('*** Update File: a', '@@', ' *** Delete File: b', '+*** Delete File: c'))).toEqual([
    'write /repo/a',
  ]);
});

const line = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom(
    '@@',
    '@@ x',
    '*** End of File',
    '*** End Patch',
    '*** Move to: b',
    '*** Update File: a',
    '*** Add File: c',
    '',
    ' ',
    '+',
    '-',
  ),
);

test.each([
  'nothing',
  patch(),
  patch('*** Add File: a', '+x', '*** Copy File: .env'),
  patch('*** Add File: a', '+x', '\uFEFF*** add file: .env'),
])('%j is refused, and not taken for a patch of fewer files', (text) => {
  expect(() => touched(text)).toThrow(/cannot be read/);
});

test('a patch has files, and its edits never throw', () => {
  fc.assert(
    fc.property(fc.array(line), fc.string(), (lines, text) => {
      const files = parsePatch(['*** Update File: z', ...lines].join('\n'), '/repo');
      expect(files[0].path).toBe('/repo/z');
      for (const { path, edits } of files) {
        expect(path).toMatch(/^\//);
        expect(['string', 'undefined']).toContain(typeof applyEdits(text, edits));
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a hunk that replaces all lines gives the new text, whatever the lines hold', () => {
  const lines = fc.array(line, { minLength: 1 });
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const hunk = [...before.map((text) => `-${text}`), ...after.map((text) => `+${text}`)];
      const [{ edits }] = parsePatch(patch('*** Update File: a', '@@', ...hunk), '/repo');
      expect(applyEdits(`${before.join('\n')}\n`, edits)).toBe(`${after.join('\n')}\n`);
    }),
    { seed: 2, numRuns: 300 },
  );
});
