import { join } from 'node:path';
import { expect, test } from '@rstest/core';
import { loadPlugin } from 'agent-bundle/test';
import { startCommand } from '../src/command.ts';

test('a project that uses the preset passes its own tests of the in-process level', async () => {
  const rstest = join(import.meta.dirname, '../../../node_modules/@rstest/core/bin/rstest.js');
  const { code, stdout, stderr } = await startCommand([process.execPath, rstest, 'run', '--reporter=json'], {
    cwd: join(import.meta.dirname, 'fixtures/desk'),
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
    input: '',
    timeout: 100_000,
  }).done;
  expect(code, stdout + stderr).toBe(0);
  expect(JSON.parse(stdout.slice(stdout.search(/^\{$/m))).summary.passedTests).toBeGreaterThan(10);
});

test('without the preset, loadPlugin says how to get it', async () => {
  await expect(loadPlugin()).rejects.toThrow("export { default } from 'agent-bundle/rstest'");
});
