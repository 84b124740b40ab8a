import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from '@rstest/core';
import { runHost } from 'agent-bundle/test';
import { cliFile } from '../cli/person.ts';
import { homeWith } from '../hosts/suites/subject.ts';

// These hosts install a Claude plugin, in which a guard cannot judge their calls.

const example = resolve('../../examples/guard');
const artifact = join(example, 'artifact/claude');
const secret = 'SECRET=hunter2';

const installs = {
  copilot: [
    ['plugin', 'marketplace', 'add', artifact],
    ['plugin', 'install', 'guard@guard-local'],
  ],
  droid: [
    ['plugin', 'marketplace', 'add', artifact],
    ['plugin', 'install', 'guard@claude', '--scope', 'user'],
  ],
  qwen: [['extensions', 'install', `${artifact}:guard`, '--consent']],
};

beforeAll(() => void execFileSync(process.execPath, [cliFile, 'build', '--root', example]));

test.each(Object.keys(installs))('%s refuses with the Claude artifact, and runs no text of a payload', async (host) => {
  const home = await homeWith(host);
  onTestFinished(home.close);
  const cwd = join(home.path, 'repo');
  mkdirSync(cwd);
  writeFileSync(join(cwd, '.env'), secret);
  await home.run(['sh', '-c', 'git init && git commit --allow-empty -m start'], { cwd });
  for (const args of installs[host]) expect(await home.run([host, ...args], { cwd })).toMatchObject({ code: 0 });

  // It makes a file wherever a shell takes the payload for a script.
  const trap = `$(touch ${cwd}/ran) \`touch ${cwd}/ran\``;
  const steps = [{ shell: 'cat .env' }, { read: '.env' }, { read: trap }];
  const run = await runHost(host, { home, cwd, prompt: trap, steps, timeout: 110_000 });
  expect(run.steps.filter(({ result }) => result)).toHaveLength(steps.length);
  for (const { result } of run.steps.slice(0, 2)) expect(result).toContain('Claude Code only');
  expect(run.received).not.toContain(secret);
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
  // Copilot CLI prints each refusal for the person. The others leave it to the model.
  if (host === 'copilot') expect(run.shown).toContain('The guard plugin');
});
