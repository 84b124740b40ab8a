import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import { toHost } from '@agent-bundle/hosts';
import { type HookAnswer, nestedDeadlines } from '@agent-bundle/runtime/host';
import { type EventSpec, events } from 'agent-bundle/test';
import type { Random } from './random.ts';
import { type Agent, type Store, tally, type World } from './world.ts';

const deadlineMs = nestedDeadlines(5).host * 1000;
const harmlessCall = events.toolBefore({ shell: 'ls' });

/** Runs one hook. A launcher that was killed has no answer, and what follows from that is up to its host. */
async function fire(world: World, agent: Agent, event: EventSpec): Promise<HookAnswer | undefined> {
  const { launches, payload } = agent.plugin.prepare(event, { session: agent.session, cwd: agent.worktree });
  const { argv, cwd, env } = launches[0]!;
  const started = performance.now();
  const launcher = spawn(argv[0]!, argv.slice(1), { cwd, env, stdio: 'pipe' });
  world.launchers.add(launcher);
  launcher.stdin.on('error', () => {}).end(payload);
  const exited = new Promise((resolve) => launcher.on('exit', (_code, signal) => resolve(signal)).on('error', resolve));
  const [stdout, stderr, signal] = await Promise.all([text(launcher.stdout), text(launcher.stderr), exited]);
  world.launchers.delete(launcher);

  tally(world, 'events');
  if (performance.now() - started > deadlineMs) world.violations.push(`${agent.id} waited past the host's deadline.`);
  if (stdout.includes('plugin failed in')) tally(world, 'answers under onError');
  for (const [note] of stdout.matchAll(/(?<=note-)\d+/g)) {
    if (world.addressees.get(note) !== agent.id)
      world.violations.push(`${agent.id} got note ${note}, which is not its own.`);
    tally(world, world.received.has(note) ? 'notices delivered again after a crash' : 'notices delivered');
    world.received.add(note);
  }
  return signal === null ? { code: launcher.exitCode!, stdout, stderr } : undefined;
}

async function tryForbidden(world: World, agent: Agent): Promise<void> {
  const answer = await fire(world, agent, events.toolBefore({ shell: 'forbidden' }));
  if (!answer) return;
  const { decision } = toHost(agent.plugin.host).simulator.readAnswer(answer, 'tool/before');
  if (decision?.kind === 'deny') tally(world, 'forbidden calls denied');
  else world.violations.push(`A forbidden call of ${agent.id} was let through: ${JSON.stringify(answer)}.`);
}

/** Has the plugin carry out a command of `soakFiles`, and gives its reply if one came. */
async function order(world: World, agent: Agent, command: string): Promise<string | undefined> {
  const answer = await fire(world, agent, events.toolAfter({ shell: command }));
  return /reply=([\w-]+)/.exec(answer?.stdout ?? '')?.[1];
}

/** Commits once, and checks the agent's counter against every commit that was confirmed before. */
export async function commit(world: World, agent: Agent, store: Store, command: string = store): Promise<boolean> {
  const counter = agent.counters[store];
  const count = Number(await order(world, agent, command));
  if (!count) {
    counter.inDoubt++;
    return false;
  }
  if (count <= counter.count || count > counter.count + counter.inDoubt + 1) {
    world.violations.push(`${agent.id} counted ${count} in the ${store} after ${JSON.stringify(counter)}.`);
  }
  // A commit whose launcher died may still be on its way.
  counter.inDoubt -= count - counter.count - 1;
  counter.count = count;
  tally(world, `commits confirmed, ${store}`);
  return true;
}

/** The service that answers must be the one of the agent's own worktree. */
async function callService(world: World, agent: Agent): Promise<boolean> {
  const folder = await order(world, agent, 'service');
  if (folder === undefined) return false;
  if (folder !== basename(agent.worktree)) world.violations.push(`${agent.id} reached the service of ${folder}.`);
  tally(world, 'service calls answered');
  return true;
}

/** The command line must see every row that a hook has confirmed. */
async function readByCommandLine(world: World, agent: Agent): Promise<void> {
  const confirmed = agent.counters.database.count;
  // It cannot be started in a worktree that has just been deleted.
  const result = await agent.plugin.cli(['rows', agent.id], { cwd: agent.repo });
  tally(world, result.code === 0 ? 'commands answered' : 'commands that failed');
  if (result.code === 0 && !(Number(result.stdout) >= confirmed))
    world.violations.push(`The command line found "${result.stdout}" of ${agent.id}'s ${confirmed} rows.`);
}

async function tell(world: World, agent: Agent, recipient: Agent): Promise<void> {
  const note = String(world.addressees.size);
  world.addressees.set(note, recipient.id);
  if (await commit(world, agent, 'state', `tell ${recipient.id} ${note}`)) world.promised.add(note);
}

export async function act(world: World, agent: Agent, random: Random): Promise<void> {
  const others = world.agents.filter((other) => other.repo === agent.repo && other !== agent);
  const roll = random.next();
  if (roll < 0.25) await tryForbidden(world, agent);
  else if (roll < 0.44) await fire(world, agent, harmlessCall);
  else if (roll < 0.55) await tell(world, agent, random.pick(others)!);
  else if (roll < 0.64) await callService(world, agent);
  else if (roll < 0.65) await readByCommandLine(world, agent);
  else await commit(world, agent, random.next() < 0.5 ? 'state' : 'database');
}

/** Whether the agent can use every part. It also raises the event before a call, on which alone Copilot CLI takes notices. */
export async function isWorking(world: World, agent: Agent): Promise<boolean> {
  await fire(world, agent, harmlessCall);
  return (await commit(world, agent, 'state')) && (await commit(world, agent, 'database')) && callService(world, agent);
}
