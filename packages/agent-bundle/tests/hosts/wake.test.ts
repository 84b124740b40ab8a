import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createHostHome, createProject, createSandbox, runHost } from 'agent-bundle/test';
import { openSession, until } from './suites/open-session.ts';
import { stopsIn, wakingPlugin } from './suites/wake.ts';

const project = createProject(wakingPlugin, { notices: true });
const sandbox = createSandbox();
let home;

beforeAll(async () => {
  [home] = await Promise.all([createHostHome({ hosts: ['claude', 'codex'] }), project.build()]);
  for (const host of ['claude', 'codex']) await home.install(host, join(project.root, 'artifact', host));
});
afterAll(() => Promise.all([home.close(), sandbox.close()]).then(project.remove));

function worktree(name) {
  sandbox.git(['worktree', 'add', join(sandbox.path, name)]);
  return join(sandbox.path, name);
}

function waitersIn(cwd) {
  const read = (pid, file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  return readdirSync('/proc').filter((pid) => {
    try {
      return read(pid, 'cmdline').includes('waiter.cjs') && read(pid, 'environ').includes(`PWD=${cwd}\0`);
    } catch {
      return false;
    }
  });
}

describe.concurrent('real hosts', () => {
  test.each([
    ['claude', 'codex'],
    ['codex', 'claude'],
  ])(
    'an idle %s session starts a turn for a notice from a %s agent',
    async (host, other) => {
      const cwd = worktree(host);
      const session = await openSession(home, host, { cwd });
      await until(() => stopsIn(cwd));
      const steps = [
        { mcp: 'office/tell', input: { content: 'No hurry.', wake: false } },
        { mcp: 'office/tell', input: { content: 'Main is broken.', wake: true } },
      ];
      await runHost(other, { home, cwd, steps });
      await until(() => session.transcript().requests.length >= 2);
      const { text } = session.transcript().requests[1];
      expect(text).toMatch(new RegExp(`From "${other}:.*":\n> No hurry.\n\n> Main is broken.\n`));
      expect(text.match(/Main is broken/g)).toHaveLength(1);
      expect(text).toContain('A synthetic prompt.');

      if (process.platform === 'linux') await until(() => waitersIn(cwd).length > 0);
      session.input.end();
      await session.done;
      if (process.platform === 'linux') await until(() => waitersIn(cwd).length === 0);
    },
    120_000,
  );

  test('two agents that wake each other come to rest, until the person writes', async () => {
    const cwd = worktree('rally');
    const sessions = await Promise.all([1, 2].map(() => openSession(home, 'claude', { cwd, env: { RALLY: '1' } })));
    const turns = () => sessions.map((session) => session.transcript().requests.length);
    await until(() => Math.max(...turns()) >= 6, turns);
    await sleep(3500);
    expect(Math.max(...turns())).toBe(6);
    expect(Math.min(...turns())).toBeGreaterThanOrEqual(5);

    for (const { send } of sessions) send({ type: 'user', message: { role: 'user', content: 'Again.' } });
    await until(() => Math.max(...turns()) > 7);
    for (const session of sessions) session.input.end();
  }, 120_000);

  test('work that was deferred at a stop wakes its agent, and holds up no headless run', async () => {
    const [cwd, env] = [worktree('late'), { LATE: '1' }];
    const session = await openSession(home, 'claude', { cwd, env });
    await until(() => session.transcript().received.includes('> The check failed.'));
    session.input.end();
    for (const host of ['claude', 'codex']) {
      await runHost(host, { home, cwd, steps: [], env });
    }
    if (process.platform === 'linux') await until(() => waitersIn(cwd).length === 0);
  }, 120_000);
});
