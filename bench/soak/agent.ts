import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { nestedDeadlines } from '@agent-bundle/runtime/host';
import { type EventSpec, events } from 'agent-bundle/test';
import type { Random } from './random.ts';
import { type Agent, tally, type World } from './world.ts';

const deadlineMs = nestedDeadlines(5).host * 1000;

/** Runs one hook. A launcher that was killed has no answer, which a host's `onFailure` turns into a block. */
async function fire(
  world: World,
  agent: Agent,
  event: EventSpec,
): Promise<{ output: string; killed: boolean; code: number | null }> {
  const { launches, payload } = agent.plugin.prepare(event, { session: agent.session, cwd: agent.worktree });
  const { argv, cwd, env } = launches[0]!;
  const started = performance.now();
  const launcher = spawn(argv[0]!, argv.slice(1), { cwd, env, stdio: ['pipe', 'pipe', 'ignore'] });
  world.launchers.add(launcher);
  launcher.stdin.on('error', () => {}).end(payload);
  const exited = new Promise((resolve) => launcher.on('exit', (_code, signal) => resolve(signal)).on('error', resolve));
  const [output, signal] = await Promise.all([text(launcher.stdout), exited]);
  world.launchers.delete(launcher);

  tally(world, 'events');
  if (performance.now() - started > deadlineMs) world.violations.push(`${agent.id} waited past the host's deadline.`);
  if (output.includes('plugin failed in')) tally(world, 'answers under onError');
  for (const [note] of output.matchAll(/(?<=note-)\d+/g)) {
    if (world.addressees.get(note) !== agent.id)
      world.violations.push(`${agent.id} got note ${note}, which is not its own.`);
    tally(world, world.received.has(note) ? 'notices delivered again after a crash' : 'notices delivered');
    world.received.add(note);
  }
  return { output, killed: signal !== null, code: launcher.exitCode };
}

async function tryForbidden(world: World, agent: Agent): Promise<void> {
  const { output, killed, code } = await fire(world, agent, events.toolBefore({ shell: 'forbidden' }));
  if (killed) return;
  if (code === 2 || output.includes('"permissionDecision":"deny"')) tally(world, 'forbidden calls denied');
  else world.violations.push(`A forbidden call of ${agent.id} was let through: "${output}".`);
}

/** Commits once, and checks the agent's counter against every commit that was confirmed before. */
export async function commit(world: World, agent: Agent, command: string = 'count'): Promise<boolean> {
  const { output } = await fire(world, agent, events.toolAfter({ shell: command }));
  const count = Number(/count=(\d+)/.exec(output)?.[1]);
  if (!count) {
    agent.inDoubt++;
    return false;
  }
  if (count <= agent.count || count > agent.count + agent.inDoubt + 1) {
    world.violations.push(`${agent.id} counted ${count} after ${agent.count}, with ${agent.inDoubt} in doubt.`);
  }
  // A commit whose launcher died may still be on its way.
  agent.inDoubt -= count - agent.count - 1;
  agent.count = count;
  tally(world, 'commits confirmed');
  return true;
}

async function tell(world: World, agent: Agent, recipient: Agent): Promise<void> {
  const note = String(world.addressees.size);
  world.addressees.set(note, recipient.id);
  if (await commit(world, agent, `tell ${recipient.id} ${note}`)) world.promised.add(note);
}

export async function act(world: World, agent: Agent, random: Random): Promise<void> {
  const others = world.agents.filter((other) => other.repo === agent.repo && other !== agent);
  if (random.chance(0.25)) await tryForbidden(world, agent);
  else if (random.chance(0.33)) await fire(world, agent, events.toolBefore({ shell: 'ls' }));
  else if (random.chance(0.2)) await tell(world, agent, random.pick(others)!);
  else await commit(world, agent);
}
