import { execSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, events, hasPostgres, startPostgres, startRelay } from 'agent-bundle/test';

const files = {
  'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';
export default defineState({
  id: 'calls', version: 1, lifetime: 'workspace-durable',
  schema: z.object({ count: z.number() }), initial: { count: 0 },
  events: { ran: z.null() },
  reduce: (draft) => void draft.count++,
});`,
  'src/events/tool/before.tsx': `import { Agent, agent } from '@agent-bundle/runtime';
export const config = { tools: ['shell'], onError: 'block', timeout: 5 };
export default async function Count() {
  const { state } = await agent();
  return <Agent.Context>Call {(await state.dispatch('ran', null)).revision}.</Agent.Context>;
}`,
  'src/events/prompt/submit.tsx': `import { Agent, agent } from '@agent-bundle/runtime';
export default async function Tell({ event }) {
  const { notices, machine } = await agent();
  if (event.prompt === 'Where?') return <Agent.Context>{machine}</Agent.Context>;
  const recipient = event.prompt.startsWith('claude:') ? { actorId: event.prompt } : { worktree: event.prompt };
  await notices.publish({ recipient, content: 'Hello.' });
  return null;
}`,
};

describe.skipIf(!hasPostgres())('a plugin that opts in to PostgreSQL', () => {
  let postgres, project, tools;

  beforeAll(async () => {
    project = createProject(files, { notices: true, postgres: true });
    tools = join(project.root, 'tools');
    mkdirSync(tools);
    symlinkSync(execSync('command -v git', { encoding: 'utf8' }).trim(), join(tools, 'git'));
    [postgres] = await Promise.all([startPostgres(), project.build()]);
  }, 120_000);
  afterAll(async () => {
    await postgres.close();
    project.remove();
  });

  const newRepository = () => `git.example/${randomUUID()}`;

  /** A home, a worker and a clone of its own. */
  function machine({ remote = `https://${newRepository()}`, url = postgres.url, env = {} } = {}) {
    const sandbox = createSandbox({ env: { SCRATCH_POSTGRES_URL: url, ...env } });
    onTestFinished(sandbox.close);
    if (remote) sandbox.git(['remote', 'add', 'origin', remote]);
    const plugin = sandbox.plugin('claude', project.root);
    const call = (caller?) => plugin.fire(events.toolBefore({ shell: 'ls' }), caller);
    return {
      ...sandbox,
      call,
      count: async (caller?) => (await call(caller)).context,
      prompt: async (prompt, caller?) => (await plugin.fire({ name: 'prompt/submit', prompt }, caller)).context,
      hasLocalStore: () => existsSync(join(sandbox.repo, '.git/agent-bundle')),
      cli(...args) {
        const argv = [resolve('bin/agent-bundle.js'), ...args, '--root', project.root];
        // Git and no host's CLI.
        const options = { cwd: sandbox.repo, env: { ...sandbox.env, PATH: tools } };
        const { status, stdout, stderr } = spawnSync(process.execPath, argv, options);
        return { status, text: `${stdout}${stderr}` };
      },
    };
  }

  test('a bundle that does not opt in carries none of it', async () => {
    const plain = createProject(files, { notices: true });
    onTestFinished(plain.remove);
    await plain.build();
    const code = ({ root }) => readFileSync(join(root, 'artifact/claude/runtime/libraries.cjs'), 'utf8');
    const traces = [/agent_bundle_rows/, /SCRAM-SHA-256/, /postgresUrl/, /bitbucket/];
    expect(traces.filter((trace) => trace.test(code(project)))).toEqual(traces);
    expect(traces.filter((trace) => trace.test(code(plain)))).toEqual([]);
  });

  test('clones meet by their remote, however it is written, and other repositories stay apart', async () => {
    const repository = newRepository();
    const one = machine({ remote: `https://me:t0ken@${repository}.git` });
    const other = machine({ remote: `git@${repository.replace('/', ':')}` });
    expect([await one.count(), await other.count(), await one.count()]).toEqual(['Call 1.', 'Call 2.', 'Call 3.']);
    expect([one.hasLocalStore(), other.hasLocalStore()]).toEqual([false, false]);
    expect(JSON.stringify(await postgres.query('select * from agent_bundle_rows'))).not.toContain('t0ken');

    other.git(['remote', 'set-url', 'origin', `https://${newRepository()}`]);
    expect(other.cli('inspect', '--state').text).toContain('revision 3');
    expect([await other.count(), await other.count(), await one.count()]).toEqual(['Call 4.', 'Call 5.', 'Call 4.']);
  });

  test('without a remote, machines meet only by the setting, even at the same path', async () => {
    const [one, other] = [machine({ remote: '' }), machine({ remote: '' })];
    const cwd = one.repo;
    expect([await one.count(), await other.count({ cwd })]).toEqual(['Call 1.', 'Call 1.']);
    const env = { SCRATCH_STORE_ID: 'team' };
    expect([await one.count({ env }), await other.count({ env })]).toEqual(['Call 1.', 'Call 2.']);
  });

  test('a remote that is a folder joins only clones with the same first commit', async () => {
    const [one, other, stranger] = [1, 2, 3].map(() => machine({ remote: '/srv/app.git' }));
    other.git(['fetch', one.repo, 'main']);
    other.git(['reset', '--hard', 'FETCH_HEAD']);
    stranger.git(['commit', '--amend', '--allow-empty', '--message=Another start']);
    expect([await one.count(), await other.count(), await stranger.count()]).toEqual(['Call 1.', 'Call 2.', 'Call 1.']);
  });

  test("a warm process follows a folder's clone from no commit to its first, and takes its state to another first", async () => {
    const [one, empty] = [1, 2].map(() => machine({ remote: '/srv/empty.git' }));
    empty.git(['update-ref', '-d', 'HEAD']);
    expect([await one.count(), await one.count(), await empty.count()]).toEqual(['Call 1.', 'Call 2.', 'Call 1.']);
    empty.git(['pull', one.repo, 'main']);
    expect(await empty.count()).toBe('Call 3.');
    empty.git(['commit', '--amend', '--allow-empty', '--message=Another start']);
    expect([await empty.count(), await one.count()]).toEqual(['Call 4.', 'Call 4.']);
  });

  test('worktrees at the same path on two machines are two recipients', async () => {
    const [one, other] = [machine(), machine()];
    const cwd = one.repo;
    await one.prompt(cwd, { session: 'sender' });
    expect(await other.count({ cwd, session: 'far' })).not.toContain('Hello.');
    expect(await one.count({ session: 'near' })).toContain('Hello.');

    await one.prompt(`${await other.prompt('Where?', { cwd })}:${cwd}`, { session: 'sender' });
    expect(await one.count({ session: 'near' })).not.toContain('Hello.');
    expect(await other.count({ cwd, session: 'far' })).toContain('Hello.');
  });

  test('while the server is down or stalls, a hook answers under onError, and then recovers', async () => {
    const relay = await startRelay(postgres);
    onTestFinished(relay.close);
    const [direct, relayed] = [machine(), machine({ url: relay.url })];
    expect([await direct.count(), await relayed.count()]).toEqual(['Call 1.', 'Call 1.']);

    relay.mode = 'stall';
    const stalled = await relayed.call();
    expect(stalled.decision).toMatchObject({ kind: 'deny', reason: expect.stringContaining('timed out after 5 s') });
    relay.mode = 'pass';

    await postgres.kill();
    const down = await direct.call();
    await postgres.start();
    expect(down.decision).toMatchObject({ kind: 'deny', reason: expect.stringContaining('PostgreSQL is unavailable') });
    const log = readFileSync(join(direct.home, '.agent-bundle/scratch/log'), 'utf8');
    expect(JSON.stringify([stalled, down, log])).not.toContain(postgres.password.slice(0, 8));

    expect([await direct.count(), await relayed.count()]).toEqual(['Call 2.', 'Call 2.']);
    expect([direct.hasLocalStore(), relayed.hasLocalStore()]).toEqual([false, false]);
  });

  test('a malformed URL fails the hook, and no local store takes over', async () => {
    const broken = machine({ url: 'postgres://me:hunter/2@127.0.0.1/db' });
    const { decision } = await broken.call();
    expect(decision.reason).toMatch(/URL is malformed(?!.*hunter)/);
    expect(broken.hasLocalStore()).toBe(false);
  });

  test('without a URL it uses SQLite, and inspect and doctor say that this is not the shared store', async () => {
    const alone = machine({ url: '' });
    expect(await alone.count()).toBe('Call 1.');
    expect(alone.hasLocalStore()).toBe(true);
    expect(alone.cli('inspect', '--state').text).toMatch(/This is the local store.*SCRATCH_POSTGRES_URL/);
    const env = { SCRATCH_POSTGRES_URL: postgres.url };
    expect(alone.cli('doctor').text).toContain('This is the local store');
    Object.assign(alone.env, env);
    expect(alone.cli('doctor').text).toContain(`postgres://127.0.0.1:${postgres.port}/postgres`);
  });

  test('a store moves to PostgreSQL and back, whole, and never over other data', async () => {
    const [one, other] = [machine(), machine({ url: '' })];
    const local = { env: { SCRATCH_POSTGRES_URL: '' } };
    await one.count(local);
    await one.count({ ...local, callId: 'repeated' });
    await one.prompt(one.repo, local);
    const [first, second] = [join(one.path, 'first.json'), join(one.path, 'second.json')];

    expect(one.cli('state', 'export', first, '--local').status).toBe(0);
    expect(statSync(first).mode & 0o777).toBe(0o600);
    expect(one.cli('state', 'import', first).text).toMatch(/^Imported \d+ records\.\npostgres:/);
    expect(one.cli('state', 'export', second).status).toBe(0);
    expect(readFileSync(second, 'utf8')).toBe(readFileSync(first, 'utf8'));
    expect([await one.count({ callId: 'repeated' }), await one.count()]).toEqual(['Call 2.', 'Call 3.']);
    expect(await one.count({ session: 'newcomer', callId: 'first' })).toContain('Hello.');
    expect(one.cli('inspect', '--state', '--notices').text).toMatch(/^postgres:.*revision 4.*Hello\./s);

    expect(one.cli('state', 'import', first)).toEqual({
      status: 1,
      text: expect.stringContaining('already holds data'),
    });
    expect(one.cli('state', 'export', first)).toEqual({ status: 1, text: expect.stringContaining('already exists') });
    writeFileSync(first, readFileSync(second).subarray(0, 200));
    expect(other.cli('state', 'import', first).text).toContain('is not a whole file');
    expect(other.cli('state', 'import', second).status).toBe(0);
    expect(await other.count()).toBe('Call 3.');
  });

  test("outside git, each directory's state moves, and the user's notices join those already there", async () => {
    const one = machine();
    const [first, second] = ['first', 'second'].map((name) => join(one.path, name));
    const local = { SCRATCH_POSTGRES_URL: '' };
    const move = (cwd) => [
      one.cli('state', 'export', `${cwd}.json`, '--local', '--cwd', cwd).status,
      one.cli('state', 'import', `${cwd}.json`, '--cwd', cwd).status,
    ];
    for (const cwd of [first, second]) {
      mkdirSync(cwd);
      await one.count({ cwd, env: local });
    }
    await one.prompt('claude:early', { cwd: first, env: local });
    expect(move(first)).toEqual([0, 0]);
    await one.prompt('claude:late', { cwd: second, env: local });
    expect(await one.count({ cwd: first, session: 'early' })).toMatch(/^Call 2\..*Hello\./s);

    expect(move(second)).toEqual([0, 0]);
    expect(await one.count({ cwd: second, session: 'early' })).toBe('Call 2.');
    expect(await one.count({ cwd: second, session: 'late' })).toMatch(/^Call 3\..*Hello\./s);
  });
});
