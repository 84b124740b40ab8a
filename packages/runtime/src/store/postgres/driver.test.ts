import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, rs, test } from '@rstest/core';
import pg from 'pg';
import { z } from 'zod';
import { tally } from '../../../tests/store/tally.mjs';
import { testDriver } from '../conformance/index.ts';
import { wrap } from '../conformance/subjects.ts';
import { openLedger } from '../notices/ledger.ts';
import { defineState, exportStore, openState } from '../state/index.ts';
import { postgresDriver } from './index.ts';
import { startRelay } from './scratch-relay.ts';
import { freePort, hasPostgres, startPostgres } from './scratch-server.ts';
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

async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

describe.skipIf(!hasPostgres())('on a real PostgreSQL', () => {
  let postgres;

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

  async function newDatabase(kind = "locale_provider icu icu_locale 'en'") {
    const name = `d${randomUUID().slice(0, 8)}`;
    await postgres.query(`create database ${name} template template0 ${kind}`);
    return postgres.url.replace(/postgres$/, name);
  }

  beforeAll(async () => {
    postgres = await startPostgres({
      // Under this default, a writer would judge its expectations by what it saw before its turn came.
      'postgresql.auto.conf': "default_transaction_isolation = 'repeatable read'\n",
    });
  }, 60_000);
  afterEach(() => rs.restoreAllMocks());
  afterAll(() => postgres.close());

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

  test("a commit waits for the disk and obeys its timeout, whatever the role's defaults", async () => {
    const url = await newDatabase();
    const driver = open({ url: `${url}?options=-csynchronous_commit%3Doff`, timeoutMs: 7000 });
    await put(driver, 'a');
    await sql(
      url,
      `alter table agent_bundle_rows add check (
      current_setting('synchronous_commit') = 'on' and current_setting('statement_timeout') = '7s'
      and current_setting('transaction_isolation') = 'read committed') not valid`,
    );
    expect(await put(driver, 'b')).toBeUndefined();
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
    // The relay could count a connection that was refused TLS together with the one that replaces it.
    const url = `${relay.url}?sslmode=disable`;
    await Promise.all(Array.from({ length: 24 }, () => put(open({ url }), 'a')));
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

  test('a store that the first version wrote opens whole, and takes further commits', async () => {
    const url = await newDatabase();
    // Never write this file again: users have such stores.
    const dump = join(import.meta.dirname, '../../../tests/store/fixtures/postgres-1.sql');
    await sql(url, readFileSync(dump, 'utf8'));
    const driver = open({ url, store: 'notes repository github.com/acme/app' });
    expect((await exportStore(driver)).rows).toHaveLength(71);

    const state = openState(tally, driver);
    expect(await state.read()).toEqual({ state: { w: 25 }, revision: 25 });
    expect(await state.read({ revision: 13 })).toEqual({ state: { w: 13 }, revision: 13 });
    expect(await state.changes(24)).toMatchObject([{ payload: { ballast: "größe → 🙂 \\ ' \0 \ud800" } }]);
    const count = (to) => state.dispatch('counted', { writer: 'w', count: to }, { idempotencyKey: `key ${to}` });
    expect([(await count(22)).revision, (await count(26)).revision]).toEqual([22, 26]);
    expect((await openState(tally, open({ url, store: 'notes id équipe' })).read()).state).toEqual({ zoë: 1 });

    const aMinuteLater = 1_798_916_423_160;
    const ledger = openLedger(
      wrap(driver, { read: async (queries) => ({ ...(await driver.read(queries)), now: aMinuteLater }) }),
    );
    const ann = ledger.as({ actorId: 'ann' });
    expect((await ann.sent()).map((notice) => `${notice.text} ${notice.state}`).sort()).toEqual([
      'Delivered. attempted',
      'For the session → 🙂 pending',
      'Leased. pending',
      'Taken back. withdrawn',
    ]);
    expect((await ann.publish({ recipient: { sessionId: 's' }, content: 'Again.', dedupeKey: 'k' })).created).toBe(
      false,
    );
    const lease = await ledger.lease({ actorId: 'bob', sessionId: 's' }, { room: 9000, seconds: 10 });
    expect(lease.text.match(/^> .*/gm).sort()).toEqual(['> For the session → 🙂', '> Leased.']);
  });

  describe('a second role', () => {
    async function withRole(setUp, { hasTables = true } = {}) {
      const [url, role] = [await newDatabase(), `Role-${randomUUID().slice(0, 8)}`];
      await sql(url, `create role "${role}" login password 'hunter2'; ${setUp.replaceAll('ROLE', `"${role}"`)}`);
      if (hasTables) await put(open({ url, store: 's' }), 'first');
      const second = (options?) =>
        open({ url: url.replace(/tester:[^@]*/, `${role}:hunter2`), store: 's', ...options });
      return { url, second };
    }

    test.each([
      ['that may create tables', 'grant create on schema public to ROLE'],
      [
        'that has a schema of its own, where the first has too',
        'create schema tester; create schema authorization ROLE',
      ],
      ['that may not see the schema', 'revoke all on schema public from public'],
      ['that may not run functions', 'alter default privileges revoke execute on functions from public'],
    ])('%s is told the statements that let it share the store', async (_, setUp) => {
      const { url, second } = await withRole(setUp);
      await expect(second({ readOnly: true }).read(['first'])).rejects.toMatchObject({ code: 'refused' });
      const error = await put(second(), 'second').catch((thrown) => thrown);
      expect(error.code).toBe('refused');
      await sql(url, /run: (.*?;)(?: To keep|$)/.exec(error.remedy)[1]);
      await put(second(), 'second');
      expect((await exportStore(second())).rows.map(([key]) => key)).toEqual(['first', 'second']);
    });

    test('can choose to keep stores of its own', async () => {
      const { url, second } = await withRole('create schema tester; create schema authorization ROLE');
      const { remedy } = await put(second(), 'second').catch((thrown) => thrown);
      await sql(url, remedy.split('instead: ')[1]);
      await put(second(), 'second');
      expect((await exportStore(second())).rows).toEqual([['second', '1']]);
    });

    test('that comes first, and may not create tables, is told how it may', async () => {
      const { url, second } = await withRole('', { hasTables: false });
      const { remedy } = await put(second(), 'a').catch((thrown) => thrown);
      await sql(url, remedy.split('run: ')[1]);
      expect(await put(second(), 'a')).toBeUndefined();
    });
  });

  describe('in a LATIN1 database', () => {
    let url;
    beforeAll(async () => void (url = await newDatabase("encoding 'LATIN1'")), 60_000);
    testDriver({
      test,
      createStore() {
        const store = `→ ${randomUUID()}`;
        return () => postgresDriver({ url, store });
      },
    });

    test('a row that an earlier build wrote in that encoding is found and can be replaced', async () => {
      const driver = open({ url, store: 'équipe' });
      await put(driver, 'other');
      await sql(url, `insert into agent_bundle_rows values ('équipe', 'a', '"é"')`);
      const text = JSON.stringify('é → 🙂 \\u2192 \\→ \0 \ud800');
      const swap = (from, to) => driver.write({ expect: [['a', from]], remove: [], put: [['a', to]] }, ['a']);
      expect(await swap('"é"', text)).toBeUndefined();
      expect((await swap('"é"', '1')).rows).toEqual([[['a', text]]]);
      expect(await swap(text, '1')).toBeUndefined();
    });
  });

  test('each failure names its own way out, and none the disk', async () => {
    const failures = [
      [postgres.url.replace(`:${postgres.port}/`, `:${await freePort()}/`), /ECONNREFUSED.*that the server runs/],
      [`${postgres.url}?sslrootcert=${import.meta.dirname}`, /cannot be read: EISDIR/],
      [`${postgres.url}-gone`, /does not exist.*Create that database/],
      [postgres.url.replace(/:[^:]*@/, '@'), /asks for a password.*PGPASSWORD/],
      [`${postgres.url}?sslmode=require`, /does not support SSL.*Check sslmode/],
      [`${postgres.url}?options=-cdefault_transaction_read_only%3Don`, /is read-only.*Name the primary/],
      [await newDatabase("encoding 'MULE_INTERNAL'"), /encoding cannot hold.*encoding 'UTF8'/],
    ];
    rs.stubEnv('PGPASSFILE', '/nonexistent');
    onTestFinished(() => void rs.unstubAllEnvs());
    for (const [url, words] of failures) {
      const { message } = await put(open({ url }), 'a').catch((thrown) => thrown);
      expect(message).toMatch(words);
      expect(message).not.toContain('disk');
    }
  });
});
