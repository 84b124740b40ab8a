import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from '@rstest/core';
import { createSandbox, events, hostNames } from 'agent-bundle/test';
import { passGateIn } from './in-host.ts';

describe.concurrent('in the real host', () => {
  test.each(hostNames)('%s formats, hears of type errors and works until the tests pass', (host) => passGateIn(host));
});

test('a second edit ends the check of the first, with all that it started', async () => {
  const command = 'if [ -f first ]; then echo newer; else sleep 600 & echo $! >pid; mv pid first; wait; fi; exit 1';
  const sandbox = createSandbox({ env: { QUALITY_GATE_TYPECHECK_COMMAND: command } });
  const plugin = sandbox.plugin('codex');
  const edit = () => plugin.fire(events.toolAfter({ write: 'a.ts', content: '' }));
  try {
    await edit();
    while (!existsSync(join(sandbox.repo, 'first'))) await sleep(20);
    await edit();
    await sandbox.settle();
    const { context } = await plugin.fire(events.promptSubmit('Go on.'));
    expect(context?.match(/The type check failed/g)).toHaveLength(1);
    const pid = Number(readFileSync(join(sandbox.repo, 'first'), 'utf8'));
    await expect.poll(() => isAlive(pid), { timeout: 20_000 }).toBe(false);
  } finally {
    await sandbox.close();
  }
});

test("one agent's edit does not cancel another's check", async () => {
  const command = 'until [ -f go ]; do sleep 0.05; done; exit 1';
  const sandbox = createSandbox({ env: { QUALITY_GATE_TYPECHECK_COMMAND: command } });
  onTestFinished(() => sandbox.close());
  const plugin = sandbox.plugin('claude');
  const callers = [{ session: 'one' }, { session: 'two' }];
  for (const caller of callers) await plugin.fire(events.toolAfter({ write: 'a.ts', content: '' }), caller);
  writeFileSync(join(sandbox.repo, 'go'), '');
  await sandbox.settle();
  for (const caller of callers) {
    expect((await plugin.fire(events.promptSubmit('Go on.'), caller)).context).toContain('The type check failed');
  }
});

function isAlive(pid: number): boolean {
  const state = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim();
  return state !== '' && !state.startsWith('Z');
}
