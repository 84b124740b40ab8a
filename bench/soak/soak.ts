import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createProject, createSandbox, type Sandbox, type ScratchProject } from 'agent-bundle/test';
import { act, commit, isWorking } from './agent.ts';
import { faults } from './faults.ts';
import { excessesOf, type Footprint, measureFootprint } from './footprint.ts';
import { soakFiles } from './plugin.ts';
import { seeded } from './random.ts';
import { type Agent, tally, type World } from './world.ts';

export interface SoakOptions {
  events: number;
  seed: number;
  /** A small file system of its own, for the home and the repositories. */
  disk: string;
}

const hosts = ['claude', 'codex', 'gemini', 'copilot', 'opencode', 'pi', 'qwen', 'droid', 'cursor'] as const;
const repositories = 8;
const agentsPerRepository = 8;
const stages = 4;
/** Longer than a notice's lease. */
const drainMs = 30_000;

/** Runs the soak, prints its counts, and resolves to the promises that were broken. */
export async function soak({ events, seed, disk }: SoakOptions): Promise<string[]> {
  const project = createProject(soakFiles(0), { notices: true, targets: hosts });
  await project.build();
  const sandbox = createSandbox({ parent: disk });
  const agents = createAgents(sandbox, project);
  const sets = { launchers: new Set<never>(), promised: new Set<string>(), received: new Set<string>() };
  const world: World = { sandbox, project, agents, ...sets, addressees: new Map(), counts: new Map(), violations: [] };

  const footprints: Record<string, Footprint> = {};
  for (let stage = 1; stage <= stages; stage++) {
    await runStage(world, (events * stage) / stages, events, seed + stage * 1000);
    await Promise.all(agents.map((agent) => commit(world, agent, 'state')));
    const footprint = await settledFootprint(sandbox);
    footprints[`after ${world.counts.get('events')} events`] = footprint;
    world.violations.push(...excessesOf(footprint));
  }
  await drain(world);
  await shutDown(world);

  console.table(Object.fromEntries([...world.counts].sort()));
  console.table(footprints);
  await sandbox.close();
  project.remove();
  return world.violations;
}

/** A worker that has been replaced takes a moment to leave. */
async function settledFootprint(sandbox: Sandbox): Promise<Footprint> {
  const deadline = Date.now() + drainMs;
  let footprint: Footprint;
  do {
    await sleep(1500);
    footprint = measureFootprint(sandbox);
  } while (footprint.dispatchers > sandbox.workers().length && Date.now() < deadline);
  return footprint;
}

function createAgents(sandbox: Sandbox, project: ScratchProject): Agent[] {
  const plugins = hosts.map((host) => sandbox.plugin(host, project.root));
  return Array.from({ length: repositories }, (_, index) => {
    const [repo, worktree] = [join(sandbox.path, `repo-${index}`), join(sandbox.path, `worktree-${index}`)];
    sandbox.git(['clone', '--template=', '.', repo]);
    sandbox.git(['worktree', 'add', '--detach', worktree], repo);
    return Array.from({ length: agentsPerRepository }, (_agent, seat): Agent => {
      const [plugin, session] = [plugins[(index + seat) % hosts.length]!, `s${index}-${seat}`];
      const counters = { state: { count: 0, inDoubt: 0 }, database: { count: 0, inDoubt: 0 } };
      return { id: `${plugin.host}:${session}`, session, plugin, repo, worktree, counters };
    });
  }).flat();
}

let faultsSoFar = 0;

async function runStage(world: World, until: number, total: number, seed: number): Promise<void> {
  const done = (): number => world.counts.get('events') ?? 0;
  const names = Object.keys(faults);
  // Every kind of fault comes at least once, however short the soak.
  const eventsPerFault = Math.min(1000, total / (names.length + 1));

  async function strike(): Promise<void> {
    const random = seeded(seed);
    while (done() < until || (faultsSoFar + 1) * eventsPerFault < until) {
      if (done() < (faultsSoFar + 1) * eventsPerFault) {
        await sleep(20);
        continue;
      }
      const name = names[faultsSoFar++] ?? random.pick(names)!;
      await faults[name]!(world, random);
      tally(world, `faults: ${name}`);
    }
    isOver = true;
  }

  let isOver = false;
  const working = world.agents.map(async (agent, index) => {
    const random = seeded(seed + 1 + index);
    while (!isOver) await act(world, agent, random);
  });
  await Promise.all([strike(), ...working]);
}

/** With the faults over, every agent must commit and reach its service again, and every promised notice must arrive. */
async function drain(world: World): Promise<void> {
  const missing = (): string[] => [...world.promised].filter((note) => !world.received.has(note));
  const deadline = Date.now() + drainMs;
  let working: boolean[];
  do {
    working = await Promise.all(world.agents.map((agent) => isWorking(world, agent)));
    await sleep(500);
  } while ((missing().length > 0 || working.includes(false)) && Date.now() < deadline);
  if (working.includes(false)) world.violations.push('Some agents could no longer commit, or reach their service.');
  for (const note of missing()) world.violations.push(`Note ${note} never reached ${world.addressees.get(note)}.`);
}

async function shutDown({ sandbox, violations }: World): Promise<void> {
  for (const { folder } of sandbox.workers()) rmSync(folder, { recursive: true, force: true });
  const deadline = Date.now() + drainMs;
  while (sandbox.processes().length > 0 && Date.now() < deadline) await sleep(100);
  if (sandbox.processes().length > 0) violations.push(`Left running: ${JSON.stringify(sandbox.processes())}.`);
}
