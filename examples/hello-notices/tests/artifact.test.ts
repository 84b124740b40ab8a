import { join } from 'node:path';
import { afterAll, expect, test } from '@rstest/core';
import { createSandbox, events } from 'agent-bundle/test';

const sandbox = createSandbox();
afterAll(() => sandbox.close());

test('Claude Code hears of an edit that Codex made in another worktree', async () => {
  const [claude, codex] = [sandbox.plugin('claude'), sandbox.plugin('codex')];
  const worktree = join(sandbox.path, 'login');
  sandbox.git(['worktree', 'add', '-b', 'login', worktree]);

  const edit = events.toolAfter({ write: 'app.ts', content: 'new' });
  await claude.fire(edit);
  await codex.fire(edit, { cwd: worktree });

  const { context } = await claude.fire(events.promptSubmit('Go on.'));
  expect(context).toContain('From "codex:');
  expect(context).toContain('I edited app.ts after you, on branch login.');
});
