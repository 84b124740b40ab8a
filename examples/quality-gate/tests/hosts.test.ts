import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@rstest/core';
import { createSandbox, events, hostNames, runHost } from 'agent-bundle/test';

describe.concurrent('in the real host', () => {
  test.each(hostNames)('%s formats, hears of type errors and works until the tests pass', async (host) => {
    const sandbox = createSandbox();
    const { repo } = sandbox;
    writeFileSync(join(repo, 'format.sh'), 'echo "// formatted" >>"$1"');
    const env = {
      QUALITY_GATE_FORMAT_COMMAND: 'sh format.sh',
      // It ends only after the agent's next step, which a check in front of the answer would never see.
      QUALITY_GATE_TYPECHECK_COMMAND: 'until [ -f next ]; do sleep 0.05; done; echo TS$((2000 + 322)); exit 1',
      QUALITY_GATE_TEST_COMMAND: 'cat fixed',
    };
    try {
      const run = await runHost(host, {
        plugin: `artifact/${host}`,
        cwd: repo,
        env,
        steps: [
          { write: 'a.ts', content: 'let a;\n' },
          { shell: 'touch next' },
          ...Array.from({ length: 30 }, () => ({
            choose: ({ received }: { received: string }) =>
              received.includes('TS2322') ? { wait: () => {} } : { shell: 'sleep 0.3' },
          })),
          { say: 'All done.' },
          { shell: 'touch fixed' },
        ],
      });
      expect(readFileSync(join(repo, 'a.ts'), 'utf8')).toBe('let a;\n// formatted\n');
      expect(run.steps[0]?.received).toContain('The formatter changed a.ts.');
      expect(run.received).toContain('TS2322');
      expect(run.steps.at(-2)?.received).toContain('The tests fail.');
      expect(run.steps.at(-1)?.requests).toHaveLength(1);
      expect(existsSync(join(repo, 'fixed'))).toBe(true);
    } finally {
      await sandbox.close();
    }
  });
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

function isAlive(pid: number): boolean {
  const state = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim();
  return state !== '' && !state.startsWith('Z');
}
