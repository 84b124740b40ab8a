import { execFile } from 'node:child_process';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createHostHome, type HostHome } from 'agent-bundle/test';
import { globSync } from 'tinyglobby';

const folder = resolve('../../examples');
const examples = globSync('*/agent-bundle.config.ts', { cwd: folder }).map(dirname).sort();

let home: HostHome;
beforeAll(async () => void (home = await createHostHome({ hosts: ['claude'] })));
afterAll(() => home.close());

test('the examples are found', () => {
  expect(examples).toContain('quality-gate');
});

test.concurrent.each(examples)('claude plugin validate --strict passes on %s', async (example) => {
  const root = join(folder, example);
  await promisify(execFile)(process.execPath, ['bin/agent-bundle.js', 'build', '--root', root]);
  for (const manifest of ['plugin.json', 'marketplace.json']) {
    const file = join(root, 'artifact/claude/.claude-plugin', manifest);
    const { code, stdout, stderr } = await home.run(['claude', 'plugin', 'validate', '--strict', file]);
    expect(code, stdout + stderr).toBe(0);
  }
});
