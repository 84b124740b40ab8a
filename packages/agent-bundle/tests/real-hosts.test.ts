import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'agent-bundle';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createHostHome, runHost, type HostHome, type HostRun } from '../src/test/index.ts';

const root = join(import.meta.dirname, 'fixtures/witness');

let home: HostHome;
beforeAll(async () => {
  home = await createHostHome();
  expect(await build(root)).toMatchObject({ ok: true });
});
afterAll(() => home.close());

/** What the fixture's route of this kind reported to the model. */
function reported(label: 'start' | 'hook' | 'tool', text: string) {
  return JSON.parse(new RegExp(`${label} (\\{"actor.*?\\})`).exec(text)?.[1] ?? 'null');
}

describe.each(['claude', 'codex'] as const)('a built plugin in %s', (host) => {
  const plugin = join(root, 'artifact', host);
  const look = [{ shell: 'true' }, { mcp: 'witness/whoami' }] as const;
  let cwd: string;
  let run: HostRun;

  beforeAll(async () => {
    cwd = join(home.path, `${host}'s $repo é`);
    await home.run(['sh', '-c', 'git init "$0" && git -C "$0" commit --allow-empty -m start', cwd]);
    run = await runHost(host, {
      home,
      plugin,
      cwd,
      steps: [
        ...look,
        {
          subagent: 'child',
          worktree: host === 'claude',
          steps: [...look, { subagent: 'grandchild', steps: [...look] }],
        },
        { say: 'Finished.' },
        { say: 'Really finished.' },
      ],
    });
  });

  const agents = () => [run, run.agent('child'), run.agent('grandchild')];

  test('gives each subagent its own actor, and its true parent', () => {
    const [top, child, grandchild] = agents().map(({ steps }) => reported('hook', steps[0].received));
    expect(top).toMatchObject({ actor: expect.stringMatching(`^${host}:[^:]+$`), parent: null });
    expect(child).toMatchObject({ actor: expect.stringMatching(`^${top.actor}:.+`), parent: top.actor });
    expect(grandchild).toMatchObject({ actor: expect.stringMatching(`^${top.actor}:.+`), parent: child.actor });
    expect(grandchild.actor).not.toBe(child.actor);
  });

  test('gives start-up context to the subagent that starts', () => {
    const child = run.agent('child');
    expect(reported('start', child.opening).actor).toBe(reported('hook', child.received).actor);
    expect(reported('start', run.received)).toBeNull();
  });

  test("runs hooks and MCP calls as the calling agent, in that agent's directory", () => {
    expect(run.cwd).toBe(cwd);
    for (const agent of agents()) {
      const hook = reported('hook', agent.steps[0].received);
      expect(hook).toMatchObject({ root: agent.cwd, cwd: agent.cwd });
      expect(reported('tool', agent.steps[1].result)).toEqual(hook);
    }
  });

  test('lets go of an agent that a route always continues', () => {
    expect(run.steps[3].received).toContain('There is always more to do.');
    expect(run.steps[4].requests).toEqual([]);
  });

  test('skips a permission prompt for Allow, and not for context or silence', async () => {
    const { steps } = await runHost(host, {
      home,
      cwd,
      permissions: 'ask',
      steps: [
        { write: 'other.txt', content: 'no\n' },
        { write: 'approved.txt', content: 'yes\n' },
      ],
    });
    expect(reported('hook', steps[0].received)).not.toBeNull();
    expect(existsSync(join(cwd, 'other.txt'))).toBe(false);
    expect(existsSync(join(cwd, 'approved.txt'))).toBe(true);
  });
});
