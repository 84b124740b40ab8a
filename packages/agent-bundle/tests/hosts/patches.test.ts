import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { hosts } from '@agent-bundle/hosts';
import { applyEdits } from '@agent-bundle/runtime';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createHostHome, runHost } from 'agent-bundle/test';
import fc from 'fast-check';

// Routes judge the text that a patch will leave. The real Codex says here what that is.

const update = (...lines) => ['*** Update File: DIR/a', ...lines];

const written = [
  ['x\n', ['  *** Delete File: DIR/a  ', '*** Add File: DIR/b c', '+é', '+']],
  ['one\ntwo\n', update('@@', '-one', '+1', '@@', '-two', '+2')],
  ['one\ntwo', update('-two', '+2')],
  ['one\r\ntwo\r\n', update('@@', ' one', '-two', '+2')],
  ['one\r\ntwo\nthree\r\n', update('@@', ' one', '-two', '+2')],
  ['\uFEFFone\ntwo\n', update('@@', '-one', '+1')],
  ['a – “b”\n', update('@@', '-a - "b"', '+plain')],
  ['x\nf\nx\n', update('@@ f', '-x', '+y')],
  ['a\nb\r\nc\r\n', update('@@', '-c', '+d')],
  ['a\rb\r', update('@@', '-b', '+c')],
  ['x\nx\n', update('@@', '-x', '+y', '*** End of File')],
  ['x\n\n', update('@@', '+added')],
  ['x\ny\n', update('@@', '+added', '@@', '-x', '+z')],
  ['x\n', update('@@', '-x', '+y', '')],
  ['x\n', update('@@', '-x')],
  ['', update('@@', '+first')],
  ['x\n', update('*** Move to: DIR/b', '@@', '-x', '+y')],
  ['*** Delete File: DIR/a\nx\n', update('@@', ' *** Delete File: DIR/a', '-x', '+y')],
  ['x\n', ['*** Add File: DIR/a', '+over']],
  ['x\n', ['*** Add File: DIR/empty']],
];

const line = fc.constantFrom('a', 'b', 'c', 'd', '', '  a', 'b ', 'c – d', 'c - d');

const hunkOver = (lines) =>
  fc
    .record({
      start: fc.nat(lines.length),
      marks: fc.array(fc.constantFrom(' ', '-'), { maxLength: 3 }),
      added: fc.array(line, { maxLength: 2 }),
      anchor: fc.option(fc.constantFrom('a', 'b', 'c'), { freq: 2 }),
      sloppy: fc.boolean(),
      atEnd: fc.integer({ min: 0, max: 5 }).map((roll) => roll === 0),
    })
    .map(({ start, marks, added, anchor, sloppy, atEnd }) => ({
      start,
      text: [
        anchor ? `@@ ${anchor}` : '@@',
        ...lines.slice(start, start + marks.length).map((old, at) => marks[at] + (sloppy ? old.trim() : old)),
        ...added.map((text) => `+${text}`),
        ...(atEnd ? ['*** End of File'] : []),
      ],
    }))
    .filter(({ text }) => text.some((each) => /^[ +-]/.test(each)));

const generated = fc
  .array(line, { minLength: 1, maxLength: 8 })
  .chain((lines) =>
    fc
      .tuple(
        fc.constantFrom('\n', '\n', '\r\n'),
        fc.boolean(),
        fc.array(hunkOver(lines), { minLength: 1, maxLength: 2 }),
      )
      .map(([eol, ended, hunks]) => [
        lines.join(eol) + (ended ? eol : ''),
        update(...hunks.sort((a, b) => a.start - b.start).flatMap(({ text }) => text)),
      ]),
  );

const cases = [...written, ...fc.sample(generated, { seed: 5, numRuns: 600 })].map(([text, lines], index) => {
  const folder = `case-${index}`;
  const [before, section] = [text, lines.join('\n')].map((part) => part.replaceAll('DIR', folder));
  return { folder, before, section };
});

const patchOf = (some) => ['*** Begin Patch', ...some.map(({ section }) => section), '*** End Patch'].join('\n');

/** The files of a case's folder after its patch, or undefined if it does not apply. */
function predict(each) {
  const files = { a: each.before };
  const tool = hosts.codex.codec.readTool('apply_patch', { command: patchOf([each]) }, '/');
  for (const { path, op, edits } of tool.files) {
    if (op === 'delete') delete files[basename(path)];
    else files[basename(path)] = applyEdits(each.before, edits);
  }
  return Object.values(files).includes(undefined) ? undefined : files;
}

// One failure voids a whole patch, so those that should fail go one by one.
const applicable = cases.filter(predict);
const refused = cases.filter((each) => !predict(each)).slice(0, 20);

let home, cwd, run;
beforeAll(async () => {
  home = await createHostHome({ hosts: ['codex'] });
  cwd = join(home.path, 'work');
  for (const { folder, before } of cases) {
    mkdirSync(join(cwd, folder), { recursive: true });
    writeFileSync(join(cwd, folder, 'a'), before);
  }
  const patches = [applicable, ...refused.map((each) => [each])].map(patchOf);
  run = await runHost('codex', { home, cwd, steps: patches.map((input) => ({ native: 'apply_patch', input })) });
});
afterAll(() => home.close());

test('the text that is predicted for a patch is the text that Codex leaves', () => {
  expect(applicable.length).toBeGreaterThan(200);
  expect(run.steps[0].result).toContain('Success');
  for (const each of applicable) {
    const folder = join(cwd, each.folder);
    const after = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
    expect(predict(each), JSON.stringify(each)).toEqual(Object.fromEntries(after));
  }
});

test('where nothing is predicted, Codex cannot find the lines either', () => {
  expect(refused).toHaveLength(20);
  for (const [index, each] of refused.entries()) {
    expect(run.steps[index + 1].result, JSON.stringify(each)).toContain('Failed to find');
  }
});
