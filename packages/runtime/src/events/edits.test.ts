import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { applyEdits } from './edits.ts';

const replace = (before, after, more = {}) => ({ kind: 'replace', before, after, ...more });
const hunk = (before, after, more = {}) => replace(before, after, { wholeLines: true, ...more });

test.each([
  ['the first match', 'a a', [replace('a', 'b')], 'b a'],
  ['every match', 'a a', [replace('a', 'b', { all: true })], 'b b'],
  ['a dollar as text', 'a', [replace('a', "$&$'")], "$&$'"],
  ['nothing, in a new file', '', [replace('', 'new')], 'new'],
  ['nothing, in a file that has text', 'a', [replace('', 'new')], undefined],
  ['text that is not there', 'a', [replace('b', 'c')], undefined],
  ['LF text in a CRLF file', 'a\r\nb\r\n', [replace('a\nb', 'c\nd')], 'c\r\nd\r\n'],
  ['text that an earlier edit wrote', 'old', [{ kind: 'content', text: 'a' }, replace('a', 'b')], 'b'],
  ['a hunk below its anchor', 'x\nf\nx\n', [hunk('x\n', 'y\n', { anchor: 'f' })], 'x\nf\ny\n'],
  ['a hunk at the end', 'x\nx\n', [hunk('x\n', 'y\n', { atEnd: true })], 'x\ny\n'],
  ['hunks out of order', 'a\nb\n', [hunk('b\n', ''), hunk('a\n', '')], undefined],
  ['a hunk that misquotes its context', '  a\nb\n', [hunk('a\nb\n', 'a\nc\n', { kept: [[0, 0]] })], '  a\nc\n'],
])('replacing %s', (_what, text, edits, expected) => {
  expect(applyEdits(text, edits)).toBe(expected);
});

test('a file with CRLF ends takes an edit as its LF twin does, and keeps its ends', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', ' a', ''), { minLength: 1, maxLength: 5 });
  const text = lines.map((some) => `${some.join('\n')}\n`);
  fc.assert(
    fc.property(text, text, text, fc.constantFrom(replace, hunk), (file, before, after, edit) => {
      const edits = [edit(before, after)];
      expect(applyEdits(file.replaceAll('\n', '\r\n'), edits)).toBe(applyEdits(file, edits)?.replaceAll('\n', '\r\n'));
    }),
    { seed: 3, numRuns: 500 },
  );
});
