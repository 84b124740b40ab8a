import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, rs, test } from '@rstest/core';
import { tally } from '../../../tests/store/tally.mjs';
import { findWorkspace } from '../../identity/workspace.ts';
import { openLedger } from '../notices/ledger.ts';
import { postgresDriver } from '../postgres/index.ts';
import { hasPostgres, startPostgres } from '../postgres/scratch-server.ts';
import { digest } from '../rows.ts';
import { openState } from '../state/index.ts';
import { stateDirectory } from './directories.ts';
import { openSharedStore } from './follow-shared.ts';
import { machineId } from './machine.ts';
import { sharedStore } from './shared-name.ts';

rs.mock('node:os', { spy: true });

describe.skipIf(!hasPostgres())("a checkout's shared state", () => {
  let postgres, top, plugin;
  beforeAll(async () => void (postgres = await startPostgres()), 60_000);
  afterAll(() => postgres.close());
  beforeEach(() => {
    [top, plugin] = [realpathSync(mkdtempSync(join(tmpdir(), 'ab-follow-'))), randomUUID()];
    mkdirSync(join(top, 'app'));
    rs.stubEnv('HOME', top);
    return () => {
      rs.unstubAllEnvs();
      rmSync(top, { recursive: true });
    };
  });

  function git(folder, ...commands) {
    const user = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'init.defaultBranch=main'];
    const run = (command) =>
      execFileSync('git', [...user, ...command.split(' ')], { cwd: join(top, folder), stdio: 'pipe' });
    return `${commands.map(run).at(-1)}`.trim();
  }

  async function use(folder, work, options = {}) {
    const cwd = join(top, folder);
    const storeKey = { plugin, lifetime: 'workspace-durable', workspace: findWorkspace(cwd), cwd };
    const place = sharedStore(storeKey, stateDirectory(storeKey), undefined);
    const driver = await openSharedStore({ url: postgres.url, ...place, ...options });
    return work(driver).finally(driver.close);
  }
  const commit = async (driver) =>
    (await openState(tally, driver).dispatch('counted', { writer: randomUUID(), count: 1 })).revision;
  const count = (folder = 'app') => use(folder, commit);
  const commitTo = (name) => {
    const driver = postgresDriver({ url: postgres.url, store: `${plugin} ${name}` });
    return commit(driver).finally(driver.close);
  };

  test('follows git init, a move, and each change of its remotes, and meets the clones of each', async () => {
    expect(await count()).toBe(1);
    git('app', 'init');
    expect(await count()).toBe(2);
    await use('app', (driver) =>
      openLedger(driver)
        .as({ actorId: 'a' })
        .publish({ recipient: { actorId: 'b' }, content: 'Hi.' }),
    );
    renameSync(join(top, 'app'), join(top, 'moved'));
    expect(await count('moved')).toBe(3);
    git('moved', 'remote add origin git@git.example:acme/app');
    expect([await count('moved'), await commitTo('repository git.example/acme/app')]).toEqual([4, 5]);
    git('moved', 'remote rename origin upstream', 'remote add origin git@git.example:me/fork');
    expect([await count('moved'), await commitTo('repository git.example/acme/app')]).toEqual([6, 7]);
    git('moved', 'remote remove upstream', 'remote remove origin');
    expect([await count('moved'), await commitTo('repository git.example/acme/app')]).toEqual([8, 9]);
    git('moved', 'remote add origin git@git.example:acme/renamed');
    expect([await count('moved'), await commitTo('repository git.example/acme/renamed')]).toEqual([10, 11]);
    expect(await use('moved', (driver) => openLedger(driver).inspect())).toMatchObject([{ text: 'Hi.' }]);
  });

  test('is moved once by many at once, and not by a reader, and is not left for the next repository', async () => {
    await count();
    git('app', 'init', 'remote add origin git@git.example:acme/app');
    expect(await use('app', (driver) => openState(tally, driver).read(), { readOnly: true })).toMatchObject({
      revision: 1,
    });
    expect((await Promise.all([1, 2, 3, 4].map(() => count()))).sort()).toEqual([2, 3, 4, 5]);
    rmSync(join(top, 'app/.git'), { recursive: true });
    git('app', 'init', 'remote add origin git@git.example:acme/other');
    expect(await count()).toBe(1);
  });

  test("never replaces other clones' state, and says where it stays", async () => {
    const warn = rs.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    git('app', 'init');
    await count();
    for (const _ of [1, 2, 3]) await commitTo('repository git.example/acme/app');
    git('app', 'remote add origin git@git.example:acme/app');
    expect(await count()).toBe(4);
    expect(await commitTo(/stays in .*(folder \w+)/.exec(warn.mock.calls[0][0])[1])).toBe(2);
  });

  test('with a local remote, stays the same on an orphan branch, and follows a first commit', async () => {
    git('.', 'init --bare remote.git', 'clone remote.git app');
    expect(await count()).toBe(1);
    git('app', 'commit --allow-empty -m One');
    expect(await count()).toBe(2);
    git('app', 'commit --allow-empty --amend -m Two', 'push origin main');
    expect(await count()).toBe(3);
    git('app', 'checkout --orphan pages');
    expect(await count()).toBe(4);
    git('app', 'commit --allow-empty -m Pages', 'push origin pages');
    expect(await count()).toBe(5);
    git('.', 'clone remote.git second', 'clone --branch=pages remote.git third');
    expect([await count('second'), await count('third'), await count()]).toEqual([6, 7, 8]);
  });

  test('is found under each name that the first version gave', async () => {
    const outside = join(top, '.agent-bundle', plugin, 'directories', digest(join(top, 'app')), 'store');
    await commitTo(`folder ${digest(machineId(plugin), outside)}`);
    git('.', 'init alone');
    git('alone', 'commit --allow-empty -m One');
    await commitTo(`folder ${digest(machineId(plugin), join(top, 'alone/.git/agent-bundle', plugin, 'store'))}`);
    git('.', 'clone alone orphaned');
    const first = git('orphaned', 'checkout --orphan pages', 'commit --allow-empty -m Pages', 'rev-parse HEAD');
    await commitTo(`repository ${top}/alone ${first}`);
    expect([await count(), await count('alone'), await count('orphaned')]).toEqual([2, 2, 2]);
  });

  test.skipIf(process.platform === 'darwin')(
    'outlives a new host name, but is not shared with another home',
    async () => {
      git('app', 'init');
      await count();
      const before = machineId(plugin);
      rs.mocked(hostname).mockReturnValue('rebuilt');
      expect(machineId(plugin)).not.toBe(before);
      expect(await count()).toBe(2);
      rs.stubEnv('HOME', join(top, 'other'));
      expect(await count()).toBe(1);
    },
  );

  test('needs no git directory that can be written', async () => {
    await count();
    git('app', 'init');
    writeFileSync(join(top, 'app/.git/agent-bundle-shared'), '');
    expect([await count(), await count()]).toEqual([2, 3]);
  });
});
