import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { identifyProcess } from '../../../runtime/src/platform/processes.ts';
import { startCommand } from '../../src/command.ts';
import { cliIn } from '../cli-in-sandbox.ts';
import { runDev } from '../workbench/dev.ts';
import { counting } from './plugin.ts';

const project = createProject(counting);
beforeAll(project.build);
afterAll(project.remove);

async function until(condition) {
  while (!condition()) await sleep(20);
}
const gone = (pids) => until(() => !Object.values(pids).some(identifyProcess));

/** Gives a test a sandbox of its own. */
const inSandbox = (body, options) => async () => {
  const sandbox = createSandbox(options);
  async function ask(event, { host = 'claude', root = project.root, ...caller } = {}) {
    const { context, message } = await sandbox.plugin(host, root).fire(event, caller);
    return message ?? JSON.parse(context.slice(1));
  }
  const cli = (...args) => cliIn(sandbox, project, ...args);
  await body({
    sandbox,
    cli,
    run: (code, caller) => ask(events.promptSubmit(`run ${code}`), caller),
    /** In a route that has one second. */
    hurry: (code) => ask(events.toolBefore({ shell: `run ${code}` })),
    inRepo: (name) => join(sandbox.repo, name),
  }).finally(sandbox.close);
};

describe.concurrent('a service', () => {
  test(
    'starts once under a race, and is one for each worktree',
    inSandbox(async ({ sandbox, run, inRepo }) => {
      mkdirSync(inRepo('web'));
      const callers = [
        {},
        { host: 'codex' },
        { cwd: inRepo('web') },
        { host: 'codex', session: 'other', env: { TZ: 'UTC' } },
      ];
      const counts = await Promise.all(callers.map((caller) => run('services.counter.next()', caller)));
      expect(counts.sort()).toEqual([1, 2, 3, 4]);
      expect(readFileSync(inRepo('starts'), 'utf8')).toMatch(/^\d+\n$/);

      const { launches, payload } = sandbox
        .plugin('claude', project.root)
        .prepare(events.promptSubmit('run services.counter.next()'));
      const { argv, ...place } = launches[0];
      const masked = await startCommand(['sh', '-c', 'umask 027; exec "$@"', 'sh', ...argv], {
        ...place,
        input: payload,
        timeout: 60_000,
      }).done;
      expect([masked.stdout, sandbox.workers().length]).toEqual([expect.stringContaining('=5'), 2]);

      const cwd = join(sandbox.path, 'other');
      sandbox.git(['worktree', 'add', cwd]);
      expect(await run('services.counter.next()', { cwd })).toBe(1);
      const family = await run('services.counter.family()', { cwd });
      rmSync(cwd, { recursive: true });
      await gone(family);
    }),
  );

  test(
    'copies values, keeps its errors, and is started again after each kind of end',
    inSandbox(async ({ sandbox, run }) => {
      expect(await run('services.counter.echo(new Map([[1, new Date(5)]])).then((map) => map.get(1).getTime())')).toBe(
        5,
      );
      expect(await run('services.counter.fail().catch(({ name, code, message }) => [name, code, message])')).toEqual([
        'RangeError',
        'E_SHELF',
        'No such shelf.',
      ]);
      expect(await run('services.counter.fail()')).toContain('No such shelf. (at src/services/counter.ts:8)');
      expect(await run('services.counter.absent()')).toContain('has no method "absent"');
      for (const call of ['unsendable()', 'echo(() => {})'])
        expect(await run(`services.counter.${call}`)).toContain('could not be cloned');
      expect(
        await run('Promise.all(Array.from({ length: 50 }, services.counter.next)).then((all) => all.at(-1))'),
      ).toBe(50);

      expect(await run('services.counter.crash()')).toMatch(/"counter" ended unexpectedly.*AB2019/);
      expect(readFileSync(join(sandbox.home, '.agent-bundle/scratch/log'), 'utf8')).toContain('Out of the blue.');
      for (const victim of ['service', 'keeper']) {
        expect(await run('services.counter.next()')).toBe(1);
        const { keeper, ...family } = await run('services.counter.family()');
        process.kill({ keeper, ...family }[victim], 'SIGKILL');
        await gone(family);
      }
      expect(await run('services.counter.next()')).toBe(1);
      const family = await run('services.counter.family()');
      process.kill(sandbox.workers()[0].pid, 'SIGKILL');
      await gone(family);
    }),
  );

  test(
    'that fails to start is tried again, and one that is idle cleans up and stops',
    inSandbox(async ({ run, inRepo }) => {
      writeFileSync(inRepo('broken'), '');
      expect(await run('services.slowStart.pid()')).toContain('The index is broken.');
      rmSync(inRepo('broken'));
      const pid = await run('services.slowStart.pid()');
      await gone([pid]);
      expect(existsSync(inRepo('closed'))).toBe(true);
      expect(await run('services.slowStart.pid()')).toEqual(expect.any(Number));
    }),
  );

  test(
    'that hangs or spins fails only its callers',
    inSandbox(async ({ run, hurry, inRepo }) => {
      const family = await run('services.counter.family()');
      expect(await hurry('services.counter.hang()')).toContain('AB2002');
      expect(await run('services.counter.next()')).toBe(1);
      while (!existsSync(inRepo('blocked')))
        expect(await hurry('services.counter.blockUntil("never")')).toContain('AB2002');
      expect(await run('services.slowStart.pid()')).toEqual(expect.any(Number));
      await gone(family);
      expect(await run('services.counter.next()')).toBe(1);
    }),
  );

  test(
    'is not ended for a later caller who gives up, while an earlier one waits',
    inSandbox(async ({ run, hurry, inRepo }) => {
      const patient = run('services.counter.blockUntil("go")');
      await until(() => existsSync(inRepo('blocked')));
      expect(await hurry('services.counter.echo()')).toContain('AB2002');
      await sleep(2500);
      writeFileSync(inRepo('go'), '');
      expect(await patient).toBe(1);
    }),
  );

  test(
    'is not ended for a job that a newer one replaced',
    inSandbox(async ({ run, inRepo }) => {
      const job = `defer(({ services }) => services.counter.blockUntil('go').then(() => {}), { key: 'one' }) ?? 0`;
      await run(job);
      await until(() => existsSync(inRepo('blocked')));
      await run(job);
      await sleep(3500);
      writeFileSync(inRepo('go'), '');
      expect(await run('services.counter.next()')).toBe(3);
    }),
  );

  test(
    'stops when its plugin is rebuilt, and has stopped when `stop` returns',
    inSandbox(async ({ sandbox, run, cli }) => {
      const root = join(sandbox.path, 'copy');
      cpSync(join(project.root, 'artifact'), join(root, 'artifact'), { recursive: true });
      const old = await run('services.counter.family()', { root });
      const manifest = join(root, 'artifact/claude/runtime/manifest.json');
      writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), build: '0'.repeat(16) }));
      await gone(old);
      const { service } = await run('services.counter.family()');
      await cli('stop');
      expect(identifyProcess(service)).toBeUndefined();
    }),
  );

  test(
    'does not outlive `invoke`, or a request without a worker',
    inSandbox(async ({ run, cli, sandbox }) => {
      await gone(await run('services.counter.family()', { env: { AGENT_BUNDLE_WORKER: 'off' } }));
      const prompt = 'run services.counter.family()';
      const { stdout } = await cli(
        'invoke',
        'prompt/submit',
        '--prompt',
        prompt,
        '--host',
        'claude',
        '--cwd',
        sandbox.repo,
        '--json',
      );
      await gone(JSON.parse(JSON.parse(stdout)[0].hook.context.slice(1)));
    }),
  );
});

test('the workbench keeps one warm with a scratch database, and a save replaces it', async () => {
  const dev = await runDev({}, createProject(counting, { targets: ['claude'] }));
  onTestFinished(dev.close);
  const { origin, hash } = new URL(dev.url);
  async function simulate(code) {
    const body = JSON.stringify({ event: events.promptSubmit(`run ${code}`), caller: { cwd: '.' } });
    const headers = { authorization: `Bearer ${hash.slice('#token='.length)}` };
    const { answers } = await (await fetch(`${origin}/api/simulate`, { method: 'POST', headers, body })).json();
    return JSON.parse(answers[0].result.context.slice(1));
  }
  const both = 'Promise.all([services.counter.next(), services.counter.store()])';
  expect([await simulate(both), await simulate(both)]).toEqual([
    [1, 1],
    [2, 2],
  ]);
  expect(existsSync(join(dev.project.root, '.git/agent-bundle'))).toBe(false);
  const family = await simulate('services.counter.family()');
  const file = 'src/services/counter.ts';
  dev.project.write({ [file]: counting[file].replace('count = 0', 'count = 10') });
  await gone(family);
  expect(await simulate(both)).toEqual([11, 3]);
});

test('a mistake in its config fails the build, and other modules in src/services are no services', async () => {
  const other = createProject({
    'src/services/index-files.ts': 'export const config = { idle: "long" }; export default async () => ({});',
    'src/services/api.ts': 'export default class Api {}',
    'src/services/urls.ts': 'const urls = []; export default urls;',
  });
  const { stderr } = await other.cli('validate').finally(other.remove);
  expect(stderr.match(/AB\d+ +\S+/g)).toEqual([expect.stringMatching(/AB1006 +src\/services\/index-files.ts/)]);
});
