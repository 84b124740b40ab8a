import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import pg from 'pg';
import { tally } from '../../../tests/store/tally.mjs';
import { testDriver } from '../conformance/index.ts';
import { openState } from '../state/index.ts';
import { postgresDriver } from './index.ts';
import { freePort, hasPostgres, isInstalled, startPostgres } from './scratch-server.ts';

const pgbouncer = [...process.env.PATH.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

const put = (driver, value = '1') => driver.write({ expect: [], remove: [], put: [['a', value]] });

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

describe.skipIf(!hasPostgres() || !isInstalled('PgBouncer', pgbouncer))('through PgBouncer', () => {
  let postgres, folder, pooler, port;
  const urlOf = (pool) => postgres.url.replace(`:${postgres.port}/postgres`, `:${port}/${pool}`);

  function open(pool, options = {}) {
    const driver = postgresDriver({ url: urlOf(pool), store: randomUUID(), ...options });
    onTestFinished(driver.close);
    return driver;
  }

  beforeAll(async () => {
    postgres = await startPostgres({
      'postgresql.auto.conf': "synchronous_commit = off\ndefault_transaction_isolation = 'repeatable read'\n",
    });
    for (const name of ['one', 'several']) await postgres.query(`create database ${name}`);
    [folder, port] = [mkdtempSync(join(tmpdir(), 'ab-pooler-')), await freePort()];
    chmodSync(folder, 0o755);
    const server = `host=127.0.0.1 port=${postgres.port}`;
    const settings = `[databases]
one = ${server} pool_size=1
several = ${server} pool_size=3
watched = ${server} dbname=postgres pool_size=1
statements = ${server} dbname=template1 pool_mode=statement
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
server_round_robin = 1
`;
    writeFileSync(join(folder, 'settings'), settings);
    writeFileSync(join(folder, 'users'), `"tester" "${postgres.password}"\n`);
    const user = process.getuid() === 0 ? ['--user=postgres'] : [];
    pooler = spawn(pgbouncer, [...user, 'settings'], { cwd: folder, stdio: 'ignore' });
    while (pooler.exitCode === null && !(await query(urlOf('one'), 'select').catch(() => false))) await sleep(20);
  }, 60_000);
  afterAll(async () => {
    pooler.kill('SIGKILL');
    await postgres.close();
    rmSync(folder, { recursive: true });
  });

  test.each(['one', 'several'])('writers that start at once on %s server connection(s) lose nothing', async (pool) => {
    const states = Array.from({ length: 6 }, () => openState(tally, open(pool, { store: 'shared' })));
    await Promise.all(
      states.map(async (state, writer) => {
        for (let count = 1; count <= 10; count++) await state.dispatch('counted', { writer: `${writer}`, count });
      }),
    );
    expect(await states[0].read()).toEqual({ revision: 60, state: { ...Array(6).fill(10) } });
  });

  describe('conformance', () => {
    testDriver({
      test,
      createStore() {
        const store = randomUUID();
        return () => postgresDriver({ url: urlOf('several'), store });
      },
    });
  });

  test('the next client finds the connection as it was, after a commit, an error or a timeout', async () => {
    const look = async () =>
      (
        await query(
          urlOf('watched'),
          `select pg_backend_pid() as pid, (select json_object_agg(name, setting) from pg_settings where name not like 'plpgsql.%') as settings,
            (select count(*) from pg_prepared_statements) as statements,
            (select count(*) from pg_locks where locktype = 'advisory' and pid = pg_backend_pid()) as locks`,
        )
      )[0];
    const before = await look();
    const driver = open('watched', { store: 'watched' });
    await put(driver);
    await driver.read(['a']);
    await driver.scrub();
    expect(await look()).toEqual(before);
    await expect(put(driver, null)).rejects.toThrow('not-null');
    expect(await look()).toEqual(before);

    const holder = new pg.Client(postgres.url);
    await holder.connect();
    await holder.query('begin; lock agent_bundle_rows');
    await expect(put(open('watched', { store: 'watched', timeoutMs: 1000 }), '2')).rejects.toThrow('timeout');
    // The pooler may have replaced a connection that was left in mid-query.
    expect(await look()).toEqual({ ...before, pid: expect.any(Number) });
    await holder.end();
    expect(await put(driver)).toBeUndefined();
  });

  test('what the pooler refuses is said at once, with the way out', async () => {
    await expect(put(open('statements'))).rejects.toThrow("Set the pooler's pool_mode to transaction");
    await expect(put(open('one?options=-cjit%3Doff'))).rejects.toThrow(/unsupported startup parameter.*Remove it/);
    await expect(put(open('none'))).rejects.toMatchObject({ code: 'refused' });
  });
});
