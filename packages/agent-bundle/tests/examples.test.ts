import { execFile } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createHostHome, type HostHome } from 'agent-bundle/test';
import { globSync } from 'tinyglobby';
import { writeFiles } from '../src/write-files.ts';
import { openSession, until } from './hosts/suites/open-session.ts';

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

test('quality-gate wakes an idle Claude Code with what its warm TypeScript found', async () => {
  const [root, cwd] = [join(folder, 'quality-gate'), join(home.path, 'typed')];
  await promisify(execFile)(process.execPath, ['bin/agent-bundle.js', 'build', '--root', root]);
  await home.install('claude', join(root, 'artifact/claude'));
  writeFiles(cwd, { 'tsconfig.json': '{}', 'node_modules/.keep': '' });
  symlinkSync(join(root, 'node_modules/typescript'), join(cwd, 'node_modules/typescript'));
  const steps = [{ write: 'a.ts', content: 'export const count: number = "one";' }];
  const session = await openSession(home, 'claude', { cwd, steps });
  await until(
    () => session.transcript().received.includes('a.ts(1,14): error TS2322'),
    () => session.output.stdout.slice(-3000),
  );
  expect(session.transcript().requests.length).toBeGreaterThan(2);
  session.input.end();
  await session.done;
}, 120_000);
