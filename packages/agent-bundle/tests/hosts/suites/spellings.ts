import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import fc from 'fast-check';
import { createWorld } from '../spellings/world.ts';
import { homeWith } from './subject.ts';

// Each call runs in the real host. What it did on disk, or showed the model, must be among the files that a route saw.

export const count = Number(process.env.SPELLINGS ?? 25);
export const seed = Number(process.env.SPELLINGS_SEED ?? 1);
/** A host sends its whole history with each request. */
const callsPerSession = 100;
export const timeout = 120_000 + count * 2000;

const recorder = {
  'src/events/tool/before.tsx': `import { appendFileSync } from 'node:fs';
      export const config = { tools: ['read', 'edit', 'shell'] };
      export default function Record({ event }) {
        appendFileSync(process.env.CALL_LOG, JSON.stringify(event.tool) + '\\n');
        return null;
      }`,
};

function isAccountedFor({ path, op }, { covers }, files) {
  // A searched folder stands for all that is in it, but not for what a glob picks out.
  const holds = (file) =>
    path.startsWith(`${file.path}/`) && (covers === 'folders' || (covers === 'picked' && file.via));
  return files.some((file) =>
    op === 'read' ? file.path === path || holds(file) : file.path === path && file.op === op,
  );
}

/**
 * Registers the test of one host. `known` and `odd` take the project's folder and the home folder. The first gives calls
 * that do reach a file, and the second an arbitrary of calls. `prepare` fills the project's folder.
 */
export function testSpellings(target, { known: knownCalls, odd: oddCalls, prepare, byAccessTime = false, env = {} }) {
  const host = toHost(target);
  const project = createProject(recorder, { targets: [host.name] });
  let home, world, log;
  beforeAll(async () => {
    [home] = await Promise.all([homeWith(host), project.build()]);
    await home.install(host, join(project.root, 'artifact', host.name));
    world = createWorld(join(home.path, 'world'));
    log = join(home.path, 'calls');
    prepare?.(world.cwd);
    await home.run(['git', 'init'], { cwd: world.cwd });
  });
  afterAll(() => home.close().finally(project.remove));

  /** Gives each call with its result, the tools that the route saw, and the files that it touched. */
  async function play(calls) {
    const played = [];
    const note = (call) => (agent) => {
      const { result } = agent.steps.at(-2);
      const seen = existsSync(log) ? readFileSync(log, 'utf8').trimEnd().split('\n') : [];
      const failed = /error|not found|no files found|does not exist/i.test(result) && call.lists;
      const touched = world.touched(failed ? '' : result, { lists: call.lists, byAccessTime });
      played.push({ ...call, result, tools: seen.map((line) => JSON.parse(line)), touched });
      rmSync(log, { force: true });
      world.reset();
    };
    for (let start = 0; start < calls.length; start += callsPerSession) {
      const steps = calls
        .slice(start, start + callsPerSession)
        .flatMap((call) => [...call.steps, { wait: note(call) }]);
      await runHost(host, { home, cwd: world.cwd, steps, env: { ...env, CALL_LOG: log }, timeout });
    }
    expect(played).toHaveLength(calls.length);
    return played;
  }

  test(
    'no file is touched that is not in tool.files',
    async () => {
      const place = { cwd: world.cwd, home: home.path };
      const known = knownCalls(place);
      const drawn = fc.sample(oddCalls(place), { seed, numRuns: count * 4 });
      const odd = [...new Map(drawn.map((call) => [JSON.stringify(call), call])).values()].slice(0, count);
      const played = await play([...known, ...odd]);

      const unaccounted = played.flatMap((call) => {
        const named = call.tools.flatMap((tool) => tool.files);
        const missed = call.touched.filter((file) => !isAccountedFor(file, call, named));
        return missed.length > 0
          ? JSON.stringify({ call: call.steps.at(-1), missed, files: named.map(({ path }) => path) })
          : [];
      });
      const touching = played.slice(known.length).filter(({ touched }) => touched.length > 0).length;
      const refused = played.filter(({ result }) =>
        /plugin.*(failed|blocked)|cannot be read|too many/is.test(result),
      ).length;
      console.log(
        `${host.name}, seed ${seed}: ${odd.length} spellings, ${touching} touched a file, ${refused} refused, ${unaccounted.length} unaccounted for`,
      );
      expect(unaccounted.map((line) => line.replaceAll(world.cwd, '<repo>'))).toEqual([]);
      expect(played.slice(0, known.length).filter(({ touched }) => touched.length === 0)).toEqual([]);
      expect(odd).toHaveLength(count);
      expect(touching).toBeGreaterThan(count / 4);
    },
    timeout,
  );

  return { play, run: (argv) => home.run(argv, { cwd: world.cwd }) };
}
