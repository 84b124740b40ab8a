import { readFileSync } from 'node:fs';
import { problems } from '@agent-bundle/runtime/platform';
import { expect, test } from '@rstest/core';
import { diagnosticCodes, formatDiagnostic } from './diagnostics.ts';

test('the manual lists every code, and no other', () => {
  const listed = readFileSync('../../docs/diagnostics.md', 'utf8').match(/(?<=^\| )AB\d+/gm);
  expect(listed).toEqual([...Object.values(diagnosticCodes), ...Object.values(problems).map(([code]) => code)].sort());
});

test("a file's name cannot drive the terminal", () => {
  expect(formatDiagnostic({ code: 'AB1003', file: 'a\x1b[2J.tsx', line: 2, cause: 'Why.', fix: 'How.' })).toBe(
    'error AB1003  a\\x1b[2J.tsx:2\n  Why.\n  How.',
  );
});
