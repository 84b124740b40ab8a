import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createHostHome, runHost } from 'agent-bundle/test';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { collide, collision, conflicts, edit } from './collision.ts';
import { createRepository } from './repository.ts';

let home;
beforeAll(async () => void (home = await createHostHome()));
afterAll(() => home.close());

test.each([
  ['claude', 'codex'],
  ['codex', 'gemini'],
])('real %s and real %s edit the same lines, and each model is warned once', (one, two) => collide(home, one, two));

test('two worktree-isolated Claude Code subagents are warned of each other, and so is the parent who must merge them', async () => {
  const { main } = createRepository(home.path);
  const parallel = collision().map((steps, index) => ({ subagent: `agent ${index}`, worktree: true, steps }));
  const steps = [{ parallel }, { mcp: 'coordinator/status' }];
  const run = await runHost('claude', { home, plugin: 'artifact/claude', cwd: main, steps });

  const agents = parallel.map(({ subagent }) => run.agent(subagent));
  const [first, second] = agents.map(({ cwd }) => /agent-(\w+)$/.exec(cwd)[1]);
  expect(conflicts(agents[0].received)).toEqual([expect.stringContaining(`agent-${second}`)]);
  expect(conflicts(agents[1].received)).toEqual([expect.stringContaining(`agent-${first}`)]);
  expect(run.received.match(/app.txt on your subagent's branch/g)).toHaveLength(1);
  for (const id of [first, second]) {
    expect(run.steps[1].result).toMatch(new RegExp(`  - (claude:[\\w-]+):${id}\\n +parent: \\1 \\(derived\\)`));
  }
});

test('a subagent of real Gemini is warned, and shown with no identity, no parent and no edge', async () => {
  const { left, right } = createRepository(home.path);
  await runHost('claude', { home, plugin: 'artifact/claude', cwd: left, steps: edit('first 3;') });
  const steps = [{ subagent: 'child', steps: edit('second 3;') }, { mcp: 'coordinator/status' }];
  const run = await runHost('gemini', { home, plugin: 'artifact/gemini', cwd: right, steps });

  expect(conflicts(run.agent('child').received)).toEqual([expect.stringMatching(/branch left \(finished/)]);
  // The notice for its parent waits until the host names an actor again.
  expect(conflicts(run.steps[0].received)).toHaveLength(1);
  const [, entry] = run.steps[1].result.split(/^- an unidentified agent of gemini:/m);
  expect(entry).toMatch(/parent: unavailable [^]*identity: unavailable\s+delivery: unsupported/);
});

test('the demonstration prints what each agent is told', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['demo.mjs']);
  const levels = stdout.match(/(?<=^ {2}\| (> )?)(Conflict|Resolved|Break)(?=:)/gm);
  // Each agent hears of the conflict and of the break, and the board lists both.
  expect(levels).toEqual(['Conflict', 'Conflict', 'Break', 'Break', 'Conflict', 'Break', 'Resolved']);
});
