import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@rstest/core';
import fc from 'fast-check';
import { findConflicts } from './merge.ts';

const folder = mkdtempSync(join(tmpdir(), 'merge-'));
afterAll(() => rmSync(folder, { recursive: true }));

function gitConflicts(base, ours, theirs) {
  for (const [name, text] of Object.entries({ base, ours, theirs })) writeFileSync(join(folder, name), text);
  const { status } = spawnSync('git', ['merge-file', '-p', 'ours', 'base', 'theirs'], { cwd: folder });
  expect(status).toBeLessThan(128);
  return status > 0;
}

// Four lines in ten repeat, as braces and blank lines do in code: that is where two diffs can differ.
const line = fc.oneof(
  { weight: 6, arbitrary: fc.nat(9999).map((n) => `  call(${n});`) },
  { weight: 4, arbitrary: fc.constantFrom('', '', '}', '}', '  }', '  return;') },
);
const lines = (minLength, maxLength) => fc.array(line, { minLength, maxLength, size: 'max' });
const edit = fc.record({
  at: fc.nat(999),
  remove: fc.nat(3),
  insert: fc.oneof({ weight: 4, arbitrary: lines(0, 4) }, { weight: 1, arbitrary: fc.nat(999) }),
});
const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
const scenario = fc.record({
  base: lines(10, 70),
  shared: fc.oneof({ weight: 5, arbitrary: fc.constant([]) }, { weight: 1, arbitrary: edits }),
  ours: edits,
  theirs: edits,
  endings: fc.array(fc.constantFrom(...Array(9).fill('\n'), ''), { minLength: 3, maxLength: 3 }),
});

function apply(base, changes) {
  const result = [...base];
  for (const { at, remove, insert } of changes) {
    const copy = (from) => base.slice(from % base.length).slice(0, 3);
    result.splice(at % (result.length + 1), remove, ...(Array.isArray(insert) ? insert : copy(insert)));
  }
  return result;
}

test('agrees with git merge-file on at least 99% of generated edits, both ways', () => {
  const count = { both: 0, neither: 0, onlyGit: 0, onlyOurs: 0 };
  for (const { base, shared, ours, theirs, endings } of fc.sample(scenario, {
    seed: 4,
    numRuns: 500,
    unbiased: true,
  })) {
    const versions = [base, apply(base, [...shared, ...ours]), apply(base, [...shared, ...theirs])];
    const texts = versions.map((version, index) => version.join('\n') + endings[index]);
    const byGit = gitConflicts(...texts);
    const byUs = findConflicts(texts[0], texts.slice(1)).length > 0;
    count[byGit ? (byUs ? 'both' : 'onlyGit') : byUs ? 'onlyOurs' : 'neither']++;
  }
  console.log(count);
  expect(Math.min(count.both, count.neither)).toBeGreaterThan(150);
  expect(count.both / (count.both + count.onlyGit)).toBeGreaterThanOrEqual(0.99);
  expect(count.both / (count.both + count.onlyOurs)).toBeGreaterThanOrEqual(0.99);
  expect(count.neither / (count.neither + count.onlyOurs)).toBeGreaterThanOrEqual(0.99);
});

test("gives each side's own line numbers and change", () => {
  expect(findConflicts('a\nb\nc\nd\n', ['new\na\nb\nours\nd\n', 'a\nb\ntheirs\nd\n'])).toEqual([
    [
      { span: [3, 4], diff: ['- c', '+ ours'] },
      { span: [2, 3], diff: ['- c', '+ theirs'] },
    ],
  ]);
});

test('changes on neighbouring lines conflict, and one line between them is enough', () => {
  expect(findConflicts('a\nb\nc\n', ['A\nb\nc\n', 'a\nB\nc\n'])).toHaveLength(1);
  expect(findConflicts('a\nb\nc\n', ['A\nb\nc\n', 'a\nb\nC\n'])).toEqual([]);
});
