import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, rs, test } from '@rstest/core';
import { z } from 'zod';
import { openLedger } from '../../notices/ledger.ts';
import { testDriver } from '../conformance/index.ts';
import { defineState, exportStore, openState } from '../index.ts';
import { postgresDriver } from './index.ts';
import { startRelay } from './scratch-relay.ts';
import { hasPostgres, startPostgres } from './scratch-server.ts';
import { connectionsPerMachine } from './slots.ts';

const counter = defineState({
  id: 'counter',
  version: 1,
  lifetime: 'workspace-durable',
  schema: z.object({ count: z.number() }),
  initial: { count: 0 },
  events: { added: z.null() },
  reduce: (draft) => void draft.count++,
});

const put = (driver, key, value = '1') => driver.write({ expect: [], remove: [], put: [[key, value]] });

test.each(['mysql://me:hunter2@db/x', 'postgres://me:hunter2/x@db/x', 'postgres://me:12#hunter2@db/x', 'hunter2'])(
  'the malformed URL %s is refused without being repeated',
  (url) => {
    expect(() => postgresDriver({ url, store: 's' })).toThrow(/^The PostgreSQL URL is malformed\. (?!.*hunter2)/);
  },
);

describe.skipIf(!hasPostgres())('on a real PostgreSQL', () => {
  let postgres, keys;

  function open(options = {}) {
    const driver = postgresDriver({ url: postgres.url, store: randomUUID(), ...options });
    onTestFinished(driver.close);
    return driver;
  }

  async function relayed() {
    const relay = await startRelay(postgres);
    onTestFinished(relay.close);
    return relay;
  }

  async function newDatabase() {
    const name = `d${randomUUID().slice(0, 8)}`;
    await postgres.query(`create database ${name} template template0 locale_provider icu icu_locale 'en'`);
    return postgres.url.replace(/postgres$/, name);
  }

  beforeAll(async () => {
    keys = mkdtempSync(join(tmpdir(), 'ab-keys-'));
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost';
    execFileSync('openssl', `${request} -keyout server.key -out server.crt`.split(' '), { cwd: keys, stdio: 'pipe' });
    postgres = await startPostgres({
      'server.key': readFileSync(join(keys, 'server.key'), 'utf8'),
      'server.crt': readFileSync(join(keys, 'server.crt'), 'utf8'),
      // Under this default, a writer would judge its expectations by what it saw before its turn came.
      'postgresql.auto.conf': "ssl = on\ndefault_transaction_isolation = 'repeatable read'\n",
    });
  }, 60_000);
  afterEach(() => rs.restoreAllMocks());
  afterAll(async () => {
    await postgres.close();
    rmSync(keys, { recursive: true });
  });

  describe('conformance, in a database that sorts text as English does', () => {
    let url;
    beforeAll(async () => void (url = await newDatabase()), 60_000);
    testDriver({
      test,
      createStore() {
        const store = randomUUID();
        return () => postgresDriver({ url, store });
      },
    });
  });

  test('a reader creates no tables, and many writers that start at once create them once', async () => {
    const url = await newDatabase();
    const reader = open({ url, store: 's', readOnly: true });
    expect((await exportStore(reader)).rows).toEqual([]);
    await expect(put(reader, 'a')).rejects.toMatchObject({ code: 'read-only' });
    await Promise.all(Array.from({ length: 12 }, (_, n) => put(open({ url, store: 's' }), `${n}`)));
    expect((await exportStore(reader)).rows).toHaveLength(12);
  });

  test('tables of a newer build are refused', async () => {
    await put(open(), 'a');
    await postgres.query('insert into agent_bundle_versions values (99, 1)');
    onTestFinished(() => postgres.query('delete from agent_bundle_versions where version = 99'));
    await expect(put(open(), 'a')).rejects.toMatchObject({ code: 'newer-version' });
  });

  test("a store neither sees nor removes another's rows", async () => {
    const [one, other] = [open({ store: 'notes' }), open({ store: 'notes a' })];
    await put(one, 'a');
    expect((await exportStore(other)).rows).toEqual([]);
    await other.write({ expect: [['a', null]], remove: [{ from: '', to: '~' }], put: [['a', '2']] });
    expect((await exportStore(one)).rows).toEqual([['a', '1']]);
  });

  test('a machine whose clock is days ahead sees neither a notice expired nor a lease lapsed', async () => {
    const ledger = openLedger(open());
    await ledger.as({ actorId: 'a' }).publish({ recipient: { actorId: 'b' }, content: 'Hello.', ttl: 600 });
    const later = Date.now() + 3 * 24 * 3600_000;
    const clock = rs.spyOn(Date, 'now').mockReturnValue(later);
    expect((await ledger.lease({ actorId: 'b' }, { room: 9000, seconds: 600 }))?.text).toContain('Hello.');
    clock.mockReturnValue(later + 3600_000);
    expect(await ledger.lease({ actorId: 'b' }, { room: 9000, seconds: 600 })).toBeUndefined();
  });

  test('a warm commit is one round trip, and one whose answer was lost is applied once', async () => {
    const relay = await relayed();
    const state = openState(counter, open({ url: relay.url }));
    await state.dispatch('added', null);
    relay.roundTrips = 0;
    await state.dispatch('added', null);
    expect(relay.roundTrips).toBe(1);

    relay.mode = 'lose-answer';
    expect(await state.dispatch('added', null)).toEqual({ revision: 3, state: { count: 3 } });
    expect(relay.mode).toBe('pass');
    expect((await state.read()).revision).toBe(3);
  });

  test('a server that does not answer is given up on, and used again once it does', async () => {
    const relay = await relayed();
    const driver = open({ url: relay.url, timeoutMs: 1500 });
    await put(driver, 'a');
    relay.mode = 'stall';
    await expect(driver.read(['a'])).rejects.toMatchObject({ code: 'unavailable' });
    relay.mode = 'pass';
    expect((await driver.read(['a'])).rows).toEqual([[['a', '1']]]);
  });

  test('more drivers than a machine may have connections all get their turn', async () => {
    const relay = await relayed();
    await Promise.all(Array.from({ length: 24 }, () => put(open({ url: relay.url }), 'a')));
    expect(relay.mostConnections).toBe(connectionsPerMachine);
  });

  test('no error holds the password, even where the server repeats it', async () => {
    const wrong = postgres.url.replace(/:[^:]*@/, ':hunter%402@');
    const echoed = postgres.url.replace('tester', encodeURIComponent(postgres.password));
    for (const url of [wrong, echoed]) {
      const error = await put(open({ url }), 'a').catch((thrown) => thrown);
      expect(error.code).toBe('refused');
      expect(inspect(error)).not.toMatch(new RegExp(`hunter|${postgres.password.slice(0, 8)}`));
    }
  });

  test('TLS follows the URL', async () => {
    async function isEncrypted(parameters, host = '127.0.0.1') {
      const name = randomUUID();
      await put(
        open({ url: `${postgres.url.replace('127.0.0.1', host)}?application_name=${name}&${parameters}` }),
        'a',
      );
      const sql = `select ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = '${name}'`;
      return (await postgres.query(sql))[0].ssl;
    }
    const trusted = `sslmode=verify-full&sslrootcert=${join(keys, 'server.crt')}`;
    expect(await isEncrypted('')).toBe(true);
    expect(await isEncrypted('sslmode=disable')).toBe(false);
    expect(await isEncrypted('sslmode=require')).toBe(true);
    expect(await isEncrypted(trusted, 'localhost')).toBe(true);
    await expect(isEncrypted('sslmode=verify-full', 'localhost')).rejects.toThrow(/self.signed/);
    await expect(isEncrypted(trusted)).rejects.toThrow(/does not match/);

    await postgres.query('alter system set ssl = off');
    await postgres.query('select pg_reload_conf()');
    await expect.poll(() => postgres.query('show ssl'), { timeout: 30_000 }).toEqual([{ ssl: 'off' }]);
    expect(await isEncrypted('')).toBe(false);
    await expect(isEncrypted('sslmode=require')).rejects.toThrow(/does not support SSL/);
  });
});
