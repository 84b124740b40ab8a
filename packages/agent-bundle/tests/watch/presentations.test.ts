import { afterAll, expect, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';
import { loadPresentations } from '../../src/watch/presentations.ts';
import { unstyled } from '../../src/watch/view/text.ts';
import { typeset } from '../../src/watch/view/typeset.ts';
import { entry } from './entries.mjs';

const project = createProject({});
afterAll(() => project.remove());

async function shownBy(presentation, width = 80) {
  project.write({ 'src/components/Session/Message/Prompt.md': presentation });
  return typeset(await loadPresentations(project.root)(entry('prompt', '# *as is*')), width, unstyled);
}

test('headings, lists, quotes and links are set, from a file with a byte-order mark and CRLF', async () => {
  const text = '\uFEFF# {props.by}\n\n1. one two three four\n2. `b` [c](d)\n\n> {props.text}\n'.replaceAll(
    '\n',
    '\r\n',
  );
  expect(await shownBy(text, 16)).toEqual([
    'claude:one',
    '',
    '1. one two three',
    '   four',
    '2. b c',
    '',
    '> # *as is*',
  ]);
});

test('a presentation that would read a file is refused, and the default shows the entry', async () => {
  expect(await shownBy('<File path="package.json" />', Infinity)).toEqual([
    expect.stringMatching(/Prompt\.md:1:1: .*File/),
    'Prompt',
    '# *as is*',
  ]);
});

test('a presentation that does not parse is named at the start', async () => {
  await expect(shownBy('\n<If')).rejects.toThrow(/Session\/Message\/Prompt\.md:2/);
});
