import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createHostHome, hostNames, runHost, type HostHome, type HostRun } from '../index.ts';

let home: HostHome;
beforeAll(async () => void (home = await createHostHome()));
afterAll(() => home.close());

async function repository() {
  const cwd = mkdtempSync(join(home.path, 'repo-'));
  await home.run(['sh', '-c', 'git init && git commit --allow-empty -m start'], { cwd });
  return cwd;
}

/** A step that ends only once two agents have reached it. */
function meeting() {
  let arrived = 0;
  let open: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { wait: () => (++arrived === 2 ? open() : opened) };
}

describe.each(hostNames)('one script on %s', (host) => {
  let cwd: string;
  let run: HostRun;

  beforeAll(async () => {
    cwd = await repository();
    const meet = meeting();
    run = await runHost(host, {
      home,
      cwd,
      prompt: '-- Tidy the list.',
      steps: [
        { shell: 'echo $((6 * 7))th' },
        { write: 'my list.txt', content: 'one two\nthree\n' },
        { edit: 'my list.txt', from: 'two', to: '2' },
        { wait: () => writeFileSync(join(cwd, 'late.txt'), 'from the test\n') },
        { read: 'late.txt' },
        { choose: ({ steps }) => ({ shell: `echo again ${/\d+th/.exec(steps[0].result)}` }) },
        {
          parallel: [
            { subagent: 'left', steps: [meet, { shell: 'echo port' }, { say: 'Left is done.' }] },
            { subagent: 'right', steps: [meet, { shell: 'echo starboard' }] },
          ],
        },
        { say: 'All tidy.' },
        { shell: 'touch never' },
      ],
    });
  });

  test('runs each step for real', () => {
    expect(run.steps[0].result).toContain('42th');
    expect(readFileSync(join(cwd, 'my list.txt'), 'utf8')).toBe('one 2\nthree\n');
    expect(run.steps[4].result).toContain('from the test');
    expect(run.steps[5].result).toContain('again 42th');
  });

  test('gives each piece of text to the step that brought it', () => {
    expect(run.opening).toContain('-- Tidy the list.');
    expect(run.steps[0].received).toContain('42th');
    expect(run.steps[4].received).not.toMatch(/42th|Tidy the list/);
    expect(run.steps[3].requests).toEqual([]);
    expect(run.requests).toHaveLength(1 + run.steps.flatMap(({ requests }) => requests).length);
  });

  test('runs parallel subagents at once, each with its own record', () => {
    expect(run.agent('left').steps[1].result).toContain('port');
    expect(run.agent('right').steps[1].result).toContain('starboard');
    expect(run.agent('left').received).not.toContain('starboard');
    expect(run.steps[6].result).toContain('Left is done.');
    expect(() => run.agent('middle')).toThrow('never started');
  });

  test('ends at the last word, which the person sees', () => {
    expect(run.shown).toContain('All tidy.');
    expect(existsSync(join(cwd, 'never'))).toBe(false);
  });
});

test('two hosts share a home, nest subagents and compact', async () => {
  const meet = meeting();
  const runs = await Promise.all(
    (['claude', 'codex'] as const).map(async (host) =>
      runHost(host, {
        home,
        cwd: await repository(),
        steps: [
          meet,
          {
            subagent: 'child',
            worktree: host === 'claude',
            steps: [{ subagent: 'grandchild', steps: [{ shell: 'pwd' }] }],
          },
          { compact: true },
          { shell: `echo still ${host}` },
        ],
      }),
    ),
  );
  const [claude, codex] = runs;
  expect(claude.agent('child').cwd).toContain('/.claude/worktrees/');
  for (const run of runs) {
    expect(run.agent('grandchild').steps[0].result).toContain(run.agent('child').cwd);
    expect(run.summaries).toBe(1);
  }
  expect(claude.steps[3].result).toContain('still claude');
  expect(codex.steps[3].result).toContain('still codex');
});

test.each(['claude', 'codex'] as const)('a resumed session of %s still holds its earlier turn', async (host) => {
  const cwd = await repository();
  await runHost(host, { home, cwd, prompt: 'The first prompt.', steps: [] });
  const run = await runHost(host, { home, cwd, resume: true, steps: [] });
  expect(run.opening).toContain('The first prompt.');
});

test("a callback's error ends the host and fails the run", async () => {
  const wait = () => Promise.reject(new Error('Not as expected.'));
  await expect(runHost('codex', { cwd: await repository(), steps: [{ wait }] })).rejects.toThrow('Not as expected.');
});
