import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pluginFolders } from '@agent-bundle/runtime/platform';
import { afterAll, beforeAll, expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, events, hasPostgres, startPostgres } from 'agent-bundle/test';
import { collect, postOffice, quoted, run } from './post-office.ts';

const head = `import { Agent, agent } from '@agent-bundle/runtime';\n`;
const project = createProject(
  {
    ...postOffice,
    'src/events/stop.tsx': `${head}export default async function Stop({ event: { lastMessage } }) {
      if (lastMessage === 'Check.') (await agent()).defer(() => 'It failed.', { wake: true });
      return lastMessage === 'Lazy.' && <Agent.Continue>Go on.</Agent.Continue>;
    }`,
    'src/cli/ring.ts': `${head}export const config = { description: 'Rings.' };
      export default async function Ring() {
        await (await agent()).notices.publish({ recipient: { actorId: 'claude:rung' }, content: 'Ring.', wake: true });
      }`,
  },
  { notices: true, postgres: true, targets: ['claude', 'codex', 'gemini', 'pi'] },
);
const sandbox = createSandbox();
let claude, codex;

beforeAll(async () => {
  await project.build();
  [claude, codex] = ['claude', 'codex'].map((host) => sandbox.plugin(host, project.root));
});
afterAll(() => sandbox.close().then(project.remove));

function publish(session, fields = {}, from = codex) {
  const draft = { recipient: { actorId: `claude:${session}` }, content: 'Look.', wake: true, ...fields };
  return run(from, `return notices.publish(${JSON.stringify(draft)})`);
}
const stop = (session, lastMessage = '') => claude.fire(events.stop({ lastMessage }), { session });
const wokenWith = async (session, plugin = claude) => quoted((await plugin.wake({ session }))?.context ?? '');

test('only a notice that wakes, and still stands, starts a turn, and it arrives once', async () => {
  await stop('idle');
  await publish('idle', { wake: false, content: 'Quiet.' });
  await publish('idle', { ttl: 0.001 });
  await run(codex, `await notices.withdraw({ id: '${(await publish('idle')).id}' }, { retraction: 'No.' })`);
  await sleep(5);
  expect(await claude.wake({ session: 'idle' })).toBeUndefined();
  await publish('idle');
  expect(await wokenWith('idle')).toEqual(['Quiet.', 'Look.']);
  await stop('idle');
  expect(await claude.wake({ session: 'idle' })).toBeUndefined();
  await expect(publish('idle', { wake: 'yes' })).rejects.toThrow('wake must be true or false');
});

test.each([
  ['prompted', events.promptSubmit('Go.')],
  ['working', events.toolAfter({ shell: 'true' })],
  ['continued', events.stop({ lastMessage: 'Lazy.' })],
  ['ended', events.sessionEnd()],
])('an agent that is %s is not woken, and gets it at its next hook', async (session, event) => {
  await stop(session);
  await claude.fire(event, { session });
  await publish(session);
  expect(await claude.wake({ session })).toBeUndefined();
  expect(quoted(await collect(claude, { session }))).toEqual(['Look.']);
});

test('five wakes follow one prompt of the person, whatever other plugins say in between', async () => {
  const session = 'bounded';
  const round = async () => {
    await stop(session);
    await publish(session);
    return (await wokenWith(session)).length;
  };
  const woken = [];
  for (let count = 0; count < 6; count++) {
    woken.push(await round());
    if (count === 2) await claude.fire(events.promptSubmit(wakeOf('other')), { session });
  }
  expect(woken).toEqual([1, 1, 1, 1, 1, 0]);
  expect(quoted((await claude.fire(events.promptSubmit('Go.'), { session })).context)).toEqual(['Look.']);
  expect(await round()).toBe(1);
});

const wakeOf = (plugin) =>
  `[Notices are waiting. This turn was not started by the user, but by the plugin ${plugin}, at 2027-01-01T00:00:00.000Z.]`;

test("a wake whose notice has gone starts no turn, but never holds up the person's words", async () => {
  const decide = async (prompt) => (await claude.fire(events.promptSubmit(prompt), { session: 'late' })).decision?.kind;
  expect(await decide(wakeOf('scratch'))).toBe('deny');
  expect(await decide(`What is this? ${wakeOf('scratch')}`)).toBeUndefined();
});

test('a job, a job that was killed, and a CLI route each wake', async () => {
  for (const host of ['claude', 'pi']) {
    const plugin = sandbox.plugin(host, project.root);
    await plugin.fire(events.stop({ lastMessage: 'Check.' }), { session: 'job' });
    await sandbox.settle();
    expect(await wokenWith('job', plugin)).toEqual(['It failed.']);
  }
  await run(claude, `defer(() => process.kill(process.pid, 'SIGKILL'), { wake: true })`, { session: 'killed' });
  await stop('killed');
  await expect
    .poll(() => wokenWith('killed'), { timeout: 30_000 })
    .toEqual([expect.stringContaining('Its process ended')]);
  await stop('rung');
  await codex.cli(['ring']);
  expect(await wokenWith('rung')).toEqual(['Ring.']);
}, 60_000);

/** A waiter of Claude Code, whose session takes no messages. */
function startWaiter(session, env = {}) {
  const args = [join(project.root, 'artifact/claude/runtime/waiter.cjs'), 'claude'];
  const waiter = spawn(process.execPath, args, { cwd: sandbox.repo, env: { ...sandbox.env, ...env } });
  waiter.stdin.end(claude.prepare(events.stop(), { session }).payload);
  onTestFinished(() => void waiter.kill());
  return once(waiter, 'exit');
}

test('a wake that fails is logged, and loses nothing', async () => {
  await stop('deaf');
  await publish('deaf');
  await startWaiter('deaf');
  expect(readFileSync(pluginFolders('scratch', sandbox.home).log, 'utf8')).toContain(
    'could not be woken, so its notices wait',
  );
  expect(quoted(await collect(claude, { session: 'deaf' }))).toEqual(['Look.']);
}, 60_000);

test('a waiter ends with a host that is killed, and gives way to a later one', async () => {
  const host = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  const waiters = [1, 2].map(() => startWaiter('orphan', { AGENT_BUNDLE_WAITER_HOST: String(host.pid) }));
  await Promise.race(waiters);
  host.kill('SIGKILL');
  expect((await Promise.all(waiters)).map(([code]) => code)).toEqual([0, 0]);
}, 60_000);

test.skipIf(!hasPostgres())(
  'a notice from another machine wakes, over PostgreSQL',
  async () => {
    const postgres = await startPostgres();
    const machines = [1, 2].map(() => createSandbox({ env: { SCRATCH_POSTGRES_URL: postgres.url } }));
    onTestFinished(() => Promise.all(machines.map(({ close }) => close())).then(postgres.close));
    const [here, there] = machines.map((machine) => {
      machine.git(['remote', 'add', 'origin', 'https://git.example/shared']);
      return machine.plugin('claude', project.root);
    });
    await here.fire(events.stop(), { session: 'far' });
    await publish('far', {}, there);
    expect(await wokenWith('far', here)).toEqual(['Look.']);
  },
  120_000,
);

test('invoke shows the wake, or why a host has none', async () => {
  const { stdout } = await project.cli(
    'invoke',
    'stop',
    '{"lastMessage":"Check."}',
    '--wake',
    '--host=codex',
    '--host=gemini',
  );
  expect(stdout).toMatch(/wake +\[Notices[^]*> It failed\.[^]*wake +A plugin has no way/);
}, 60_000);

test('a plugin that neither wakes nor elicits has no hook, program or form for them', async () => {
  const plain = createProject(postOffice, { notices: true });
  onTestFinished(plain.remove);
  await plain.build();
  const read = ({ root }, file) => readFileSync(join(root, 'artifact/claude', file), 'utf8');
  const files = ({ root }) =>
    readdirSync(join(root, 'artifact/claude/runtime')).filter((name) => name.startsWith('wa'));
  expect([files(plain), files(project)]).toEqual([
    [],
    ['waiter.cjs', 'waker-claude.cjs', 'waker-codex.cjs', 'wakes.cjs'],
  ]);
  expect([plain, project].map((each) => /"Stop"|waiter/.test(read(each, 'hooks/hooks.json')))).toEqual([false, true]);
  const code = readdirSync(join(plain.root, 'artifact/claude/runtime')).filter((name) => name.endsWith('.cjs'));
  for (const file of code) {
    expect(read(plain, `runtime/${file}`), file).not.toMatch(/MESSAGING_SOCKET|no longer waiting|cannot make a form/);
  }
}, 60_000);
