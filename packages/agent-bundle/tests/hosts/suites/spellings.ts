import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createHostHome, createProject, hostNames, runHost } from 'agent-bundle/test';
import fc from 'fast-check';
import { claude, codex, gemini, oddCalls, wrappedCommands } from './spellings/generate.ts';
import { createWorld } from './spellings/world.ts';

// Each call runs in the real host. What it did on disk, or showed the model, must be among the files that a route saw.

const count = Number(process.env.SPELLINGS ?? 25);
const seed = Number(process.env.SPELLINGS_SEED ?? 1);
/** A host sends its whole history with each request. */
const callsPerSession = 100;
const timeout = 120_000 + count * 2000;

const project = createProject(
  {
    'src/events/tool/before.tsx': `import { appendFileSync } from 'node:fs';
      export const config = { tools: ['read', 'edit', 'shell'] };
      export default function Record({ event }) {
        appendFileSync(process.env.CALL_LOG, JSON.stringify(event.tool) + '\\n');
        return null;
      }`,
  },
  { targets: hostNames },
);
beforeAll(() => project.build());
afterAll(() => project.remove());

/** Each of these does reach a file. */
const knownCalls = ({ cwd }) => ({
  claude: [claude.grep('.env '), claude.grep(' .env'), claude.grepGlob('.e?v'), claude.listGlob(`${cwd}/locked/*`)],
  codex: [
    ...['.env\u0085', '.e\tnv', '\t.env', '.e\rnv', 'locked/.\t./x'].map((path) =>
      codex.patch(`*** Add File: ${path}`, '+new'),
    ),
    codex.patch('\u0085*** Delete File: loc\tked/a.txt'),
  ],
  gemini: [
    ...['ocked/a.txt', 'other.txt'].map(gemini.replace),
    ...['@\\locked/a.txt', 'locked%252Fb.txt'].map(gemini.write),
    gemini.read('@\\locked/a.txt'),
    gemini.grepGlob('*.txt'),
    ...['**/shortcut/*', 'out*/locked/*'].map(gemini.listGlob),
  ],
});

function isAccountedFor({ path, op }, { covers }, files) {
  // A searched folder stands for all that is in it, but not for what a glob picks out.
  const holds = (file) =>
    path.startsWith(`${file.path}/`) && (covers === 'folders' || (covers === 'picked' && file.via));
  return files.some((file) =>
    op === 'read' ? file.path === path || holds(file) : file.path === path && file.op === op,
  );
}

describe.each(hostNames)('in the real %s', (host) => {
  let home, world, log;
  beforeAll(async () => {
    home = await createHostHome({ hosts: [host] });
    await home.install(host, join(project.root, 'artifact', host));
    world = createWorld(join(home.path, 'world'));
    log = join(home.path, 'calls');
    mkdirSync(join(world.cwd, '.gemini'));
    const settings = { context: { includeDirectories: [join(world.cwd, '../extra')] } };
    writeFileSync(join(world.cwd, '.gemini/settings.json'), JSON.stringify(settings));
    // Gemini CLI then searches the project with git, and the other folder with grep.
    await home.run(['git', 'init'], { cwd: world.cwd });
  });
  afterAll(() => home.close());

  /** Gives each call with its result, the tools that the route saw, and the files that it touched. */
  async function play(calls) {
    const played = [];
    const note = (call) => (agent) => {
      const { result } = agent.steps.at(-2);
      const seen = existsSync(log) ? readFileSync(log, 'utf8').trimEnd().split('\n') : [];
      const failed = /error|not found|no files found|does not exist/i.test(result) && call.lists;
      const touched = world.touched(failed ? '' : result, { lists: call.lists, byAccessTime: host === 'codex' });
      played.push({ ...call, result, tools: seen.map((line) => JSON.parse(line)), touched });
      rmSync(log, { force: true });
      world.reset();
    };
    for (let start = 0; start < calls.length; start += callsPerSession) {
      const steps = calls
        .slice(start, start + callsPerSession)
        .flatMap((call) => [...call.steps, { wait: note(call) }]);
      await runHost(host, { home, cwd: world.cwd, steps, env: { CALL_LOG: log }, timeout });
    }
    expect(played).toHaveLength(calls.length);
    return played;
  }

  test(
    'no file is touched that is not in tool.files',
    async () => {
      const place = { cwd: world.cwd, home: home.path };
      const known = knownCalls(place)[host];
      const drawn = fc.sample(oddCalls(host, place), { seed, numRuns: count * 4 });
      const odd = [...new Map(drawn.map((call) => [JSON.stringify(call), call])).values()].slice(0, count);
      const played = await play([...known, ...odd]);

      const unaccounted = played.flatMap((call) => {
        const files = call.tools.flatMap((tool) => tool.files);
        const missed = call.touched.filter((file) => !isAccountedFor(file, call, files));
        return missed.length > 0
          ? JSON.stringify({ call: call.steps.at(-1), missed, files: files.map(({ path }) => path) })
          : [];
      });
      const touching = played.slice(known.length).filter(({ touched }) => touched.length > 0).length;
      const refused = played.filter(({ result }) =>
        /plugin.*(failed|blocked)|cannot be read|too many/is.test(result),
      ).length;
      console.log(
        `${host}, seed ${seed}: ${odd.length} spellings, ${touching} touched a file, ${refused} refused, ${unaccounted.length} unaccounted for`,
      );
      expect(unaccounted.map((line) => line.replaceAll(world.cwd, '<repo>'))).toEqual([]);
      expect(played.slice(0, known.length).filter(({ touched }) => touched.length === 0)).toEqual([]);
      expect(odd).toHaveLength(count);
      expect(touching).toBeGreaterThan(count / 4);
    },
    timeout,
  );

  if (host !== 'gemini') return;
  test(
    'tool.command prints what the host printed',
    async () => {
      const commands = [
        'bash -c printf =%s= a',
        'powershell -Command "printf =%s= a"',
        ...fc.sample(wrappedCommands, { seed, numRuns: Math.ceil(count / 4) }),
      ];
      const played = await play(commands.map((shell) => ({ steps: [{ shell }] })));
      const printed = (text) => text.match(/=[^\n]*=/g)?.filter((line) => !line.includes('%s')) ?? [];
      // The host's own policy refuses some commands after the hook.
      const judged = played.filter(({ tools, result }) => tools.length > 0 && !result.includes('denied by policy'));
      for (const { steps, tools, result } of judged) {
        const { stdout } = await home.run(['bash', '-c', tools[0].command], { cwd: world.cwd });
        expect(printed(stdout), `${steps[0].shell}\n${result}`).toEqual(printed(result));
      }
      for (const { tools, result } of played) if (tools.length === 0) expect(printed(result)).toEqual([]);
      const printing = judged.filter(({ result }) => printed(result).length > 0).length;
      console.log(
        `${host}, seed ${seed}: ${played.length} commands, ${printing} printed, ${played.length - judged.length} refused`,
      );
      expect(played.slice(0, 2).map(({ result }) => printed(result))).toEqual([['=a='], ['=a=']]);
    },
    timeout,
  );
});
