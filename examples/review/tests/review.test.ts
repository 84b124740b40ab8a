import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { createHostHome } from 'agent-bundle/test';

const cli = resolve('node_modules/agent-bundle/bin/agent-bundle.js');
const patch = (path: string) =>
  `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-old\n+new in ${path}\n`;

test('it reviews each file that a person wrote, against the conventions, and saves the findings', async () => {
  const home = await createHostHome({ hosts: ['claude'] });
  onTestFinished(() => home.close());
  writeFileSync(join(home.path, 'AGENTS.md'), 'Never use var.');
  writeFileSync(join(home.path, 'change.diff'), ['a.ts', 'pnpm-lock.yaml', 'src/b.ts'].map(patch).join(''));

  const run = await home.run(
    ['node', cli, 'run', resolve('review.md'), '--input', 'change.diff', '--output', 'out.txt'],
    {
      toolless: true,
      steps: [{ say: 'OK' }, { say: 'Line 1: off by one.' }],
    },
  );

  expect(run.stderr).toBe('▸ Read the diff\n▸ Review a.ts\n▸ Review src/b.ts\n▸ Write the review\nSaved out.txt.\n');
  const review = '## src/b.ts\n\nLine 1: off by one.\n\nReviewed 2 of 3 changed files; 1 with findings.\n';
  expect([run.stdout, readFileSync(join(home.path, 'out.txt'), 'utf8')]).toEqual([review, review]);
  expect(run.opening).toContain('```md\nNever use var.\n```\n\n```diff\ndiff --git a/a.ts');
  expect(run.received).not.toContain('pnpm-lock');
});

/** Runs a copy of the workflow, away from any `node_modules`, on what `script` prints in a new repository. */
async function reviewOutputOf(script: string, replies = 0) {
  const home = await createHostHome({ hosts: ['claude'] });
  onTestFinished(() => home.close());
  for (const name of ['review.md', 'components']) cpSync(name, join(home.path, name), { recursive: true });
  const command = `git init -q repo && cd repo && { ${script}; } | node "$0" run ../review.md --input -`;
  return home.run(['bash', '-c', command, cli], { toolless: true, steps: Array(replies).fill({ say: 'OK' }) });
}

test('it names each file as it is called, however git spells that', async () => {
  const { stderr } = await reviewOutputOf(
    `echo moved > old && git add . && git commit -qm Start && git mv old 'née' &&
    mkdir 'a b' && touch 'a b/c' 'café "1".ts' 'é.lock' && git add . && git -c diff.mnemonicPrefix diff --cached`,
    3,
  );
  expect(stderr.match(/(?<=▸ Review ).*/g)).toEqual(['a b/c', 'café "1".ts', 'née']);
});

test('a diff that was saved with CRLF names the same files', async () => {
  const { stderr } = await reviewOutputOf(`touch a.ts b.lock && git add . && git diff --cached | sed 's/$/\r/'`, 1);
  expect(stderr).toContain('▸ Read the diff\n▸ Review a.ts\n▸ Write the review\n');
});

test('input that is no git diff is an error, and an empty diff is not', async () => {
  expect(await reviewOutputOf('echo Hello')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('is not a git diff'),
  });
  expect(await reviewOutputOf('git diff')).toMatchObject({ code: 0, stdout: expect.stringContaining('0 of 0') });
});
