import { expect, onTestFinished, test } from '@rstest/core';
import { createHostHome, runHost } from 'agent-bundle/test';

test('what Claude Code did is summed up after it has exited, and Codex is told', async () => {
  const home = await createHostHome({ hosts: ['claude', 'codex'] });
  onTestFinished(home.close);
  const cwd = home.path;
  await home.run(['git', 'init']);
  const steps = [{ shell: 'echo one' }, { shell: 'echo two' }, { say: 'The queue is in PostgreSQL now.' }];
  const answers = ['Moved the queue to PostgreSQL.'];
  const { questions } = await runHost('claude', { home, cwd, plugin: 'artifact/claude', steps, answers });

  const search = async () => (await home.run([`${process.cwd()}/artifact/claude/bin/memory`, 'search'])).stdout;
  await expect.poll(search, { timeout: 60_000, interval: 200 }).toContain(answers[0]);
  expect(questions.map(({ text }) => text)).toEqual([expect.stringContaining('The queue is in PostgreSQL now.')]);
  const { opening } = await runHost('codex', { home, cwd, plugin: 'artifact/codex', steps: [] });
  expect(opening).toContain(answers[0]);
});
