import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { createProject, createSandbox, type ScratchPostgres, startPostgres, startRelay } from 'agent-bundle/test';
import { compareCommands, hookSubject, openStopwatch, type Subject } from '../lib/commands.ts';
import { stateful } from '../lib/counter.ts';
import { shellCall } from '../lib/guard.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const seconds = 4;

/** Connects, says so, and on a line of input commits for a while. Then it prints how many it made, and in how long. */
const committer = `
import { once } from 'node:events';
import { defineState, openState } from '@agent-bundle/runtime/state';
import { postgresDriver } from '@agent-bundle/runtime/state/postgres';
import { z } from 'zod';
const state = openState(defineState({
  id: 'calls', version: 1, lifetime: 'workspace-durable', schema: z.object({ count: z.number() }),
  initial: { count: 0 }, events: { ran: z.null() }, reduce: (draft) => void draft.count++,
}), postgresDriver({ url: process.env.URL, store: process.env.STORE }));
await state.dispatch('ran', null);
console.log('ready');
await once(process.stdin, 'data');
const start = performance.now();
let commits = 0;
for (; performance.now() - start < ${seconds * 1000}; commits++) await state.dispatch('ran', null);
console.log(JSON.stringify({ commits, ms: performance.now() - start }));
`;

/** A server on loopback with its default settings, so every commit waits for the disk. */
export default async function postgres(): Promise<void> {
  const server = await startPostgres();
  try {
    await compareHooks(server);
    console.log('\nCommits per second');
    for (const [processes, workspaces] of [
      [1, 1],
      [8, 1],
      [8, 8],
      [16, 16],
    ] as const) {
      const rate = await commitRate(server.url, processes, workspaces);
      console.log(`  processes: ${processes}, workspaces: ${workspaces}`.padEnd(36) + rate.toFixed(0).padStart(8));
    }
  } finally {
    await server.close();
  }
}

async function compareHooks(server: ScratchPostgres): Promise<void> {
  const relay = await startRelay(server);
  const sandbox = createSandbox({ env: { AGENT_BUNDLE_CHECK_STATE: '' } });
  const project = createProject(stateful, { notices: true, postgres: true });
  try {
    await project.build();
    const plugin = sandbox.plugin('claude', project.root);
    const hook = (url: string, storeId = 'timed'): Subject => ({
      ...hookSubject(plugin, shellCall('ls'), { env: { SCRATCH_POSTGRES_URL: url, SCRATCH_STORE_ID: storeId } }),
      prints: 'Call ',
    });
    const timings = await compareCommands(
      { SQLite: hook(''), PostgreSQL: hook(server.url) },
      { rounds: 500, warmUp: 20 },
    );
    printTimings('Warm hook: one commit and a check for notices', timings);
    printTarget('times the SQLite hook', timings.PostgreSQL.median / timings.SQLite.median, { atMost: 2 });

    // Counted on the wire, and apart from the timings, which the relay would slow.
    const [counted, rival] = [openStopwatch(hook(relay.url, 'counted')), openStopwatch(hook(server.url, 'counted'))];
    async function mostRoundTrips(before?: () => Promise<unknown>): Promise<number> {
      let most = 0;
      for (let round = 0; round < 20; round++) {
        await before?.();
        relay.roundTrips = 0;
        await counted.run();
        await sandbox.settle();
        most = Math.max(most, relay.roundTrips);
      }
      return most;
    }
    try {
      await counted.run();
      await sandbox.settle();
      printTarget('round trips', await mostRoundTrips(), { atMost: 3 });
      printTarget("round trips after another process's commit", await mostRoundTrips(rival.run), { atMost: 3 });
    } finally {
      counted.close();
      rival.close();
    }
  } finally {
    await sandbox.close();
    project.remove();
    relay.close();
  }
}

async function commitRate(url: string, processes: number, workspaces: number): Promise<number> {
  const run = randomUUID();
  const children = Array.from({ length: processes }, (_, index) => {
    const child = spawn(process.execPath, ['--input-type=module', '-e', committer], {
      cwd: import.meta.dirname,
      env: { URL: url, STORE: `${run} ${index % workspaces}` },
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    return { input: child.stdin, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
  });
  const nextLines = (): Promise<string[]> => Promise.all(children.map(async ({ lines }) => (await lines.next()).value));
  await nextLines();
  for (const { input } of children) input.end('\n');
  const results = (await nextLines()).map((line) => JSON.parse(line) as { commits: number; ms: number });
  const commits = results.reduce((sum, result) => sum + result.commits, 0);
  return (commits / Math.max(...results.map(({ ms }) => ms))) * 1000;
}
