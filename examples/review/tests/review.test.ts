import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { createHostHome } from 'agent-bundle/test';

const patch = (path: string) =>
  `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-old\n+new in ${path}\n`;

test('it reviews each file that a person wrote, against the conventions, and saves the findings', async () => {
  const home = await createHostHome({ hosts: ['claude'] });
  onTestFinished(() => home.close());
  writeFileSync(join(home.path, 'AGENTS.md'), 'Never use var.');
  writeFileSync(join(home.path, 'change.diff'), ['a.ts', 'pnpm-lock.yaml', 'src/b.ts'].map(patch).join(''));

  const cli = resolve('node_modules/agent-bundle/bin/agent-bundle.js');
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
