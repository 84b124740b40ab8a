import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '@agent-bundle/runtime/platform';
import { describe, expect, test } from '@rstest/core';
import { hoverAt, testSkillCode } from './suites/skill-code.ts';

const sandboxTools =
  process.platform === 'linux' ? ['bwrap', 'socat'].map((name) => [name, findProgram(name, process.env)]) : [];
const hasSandbox = sandboxTools.every(([, program]) => program);

/** Fills the stores from outside. Gives what runs some commands in a session that these words start. */
async function prepareSandbox({ home, cwd, plugin }) {
  const bin = join(plugin, 'bin/scratch');
  for (const [name, program] of sandboxTools) symlinkSync(program, join(home.bin, name));
  for (const words of [['add', 'outside'], ['stock']]) await home.run([bin, ...words], { cwd });
  const steps = ['list', 'stock', 'add inside'].map((words) => ({ shell: `"${bin}" ${words}` }));
  return async (...argv) => (await home.run(argv, { cwd, steps })).steps.map(({ result }) => result);
}

describe('claude', () => {
  const place = testSkillCode('claude', {
    skill: { native: 'Skill', input: { skill: 'scratch:notes' } },
    command: '/scratch:jot',
    agent: 'scratch:clerk',
    hover: hoverAt('LSP', 'filePath'),
  });

  test.runIf(hasSandbox)('a CLI route has the whole handle in its sandbox', async () => {
    const session = await prepareSandbox(place);
    const settings = JSON.stringify({
      sandbox: { enabled: true, allowUnsandboxedCommands: false, failIfUnavailable: true },
    });
    const results = await session('claude', '--settings', settings, '--allowedTools', 'Bash', '--print', 'Go.');
    expect(results).toEqual(['Notes: outside', 'tea at noon', 'Added.']);
  });
});

describe('codex', () => {
  const place = testSkillCode('codex', { command: '$scratch:jot' });

  test.runIf(hasSandbox)(
    'a CLI route reads in its sandboxes, with or without a worker, and says why it cannot write',
    async () => {
      const session = await prepareSandbox(place);
      const expected = ['Notes: outside', 'tea at noon', 'run it outside'].map((text) => expect.stringContaining(text));
      // The scratch home lies in the folder that this mode would leave open.
      const closed = ['-c', 'sandbox_workspace_write.exclude_slash_tmp=true'];
      expect(await session('codex', 'exec', ...closed, '--sandbox=workspace-write', 'Go.')).toEqual(expected);
      rmSync(join(place.home.path, '.agent-bundle/scratch/run'), { recursive: true });
      const logs = ['store/store', 'database-stock/database'].map((file) =>
        join(place.cwd, `.git/agent-bundle/scratch/${file}.sqlite-wal`),
      );
      await expect.poll(() => logs.filter(existsSync), { timeout: 30_000 }).toEqual([]);
      expect(await session('codex', 'exec', '--sandbox=read-only', 'Go.')).toEqual(expected);
    },
  );
});

describe('gemini', () => {
  testSkillCode('gemini', {
    skill: { native: 'activate_skill', input: { name: 'notes' } },
    command: '/jot',
    agent: 'clerk',
  });
});
