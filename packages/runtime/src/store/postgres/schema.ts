import type { Client } from 'pg';
import { storeFormat } from '../driver.ts';
import { StateError } from '../errors.ts';
import { assertNoOtherTables } from './access.ts';
import { ignoring } from './failures.ts';
import type { Transactions } from './transaction.ts';

/** Each step takes the tables one version further. Add to the end, and never change one. */
const migrations = [
  `
  create table agent_bundle_rows (
    store text collate "C",
    key text collate "C",
    value text not null,
    primary key (store, key)
  );

  -- One statement, and so one snapshot. The row of query 0 holds the clock.
  create function agent_bundle_read(in_store text, froms text[], tos text[], limits int[])
  returns table (query int, key text, value text) language sql as $$
    select 0, '' collate "C", floor(extract(epoch from clock_timestamp()) * 1000)::text
    union all
    select q.position::int, r.key, r.value
    from unnest(froms, tos, limits) with ordinality as q(low, high, most, position), lateral (
      select key, value from agent_bundle_rows
      where store = in_store and key >= q.low and key < q.high order by key limit q.most
    ) r
    order by 1, 2
  $$;

  -- Gives no rows if the batch applied, and else a reading.
  create function agent_bundle_write(
    in_store text, froms text[], tos text[], limits int[],
    expected_keys text[], expected_values text[], remove_froms text[], remove_tos text[],
    put_keys text[], put_values text[]
  ) returns table (query int, key text, value text) language plpgsql as $$
  #variable_conflict use_column
  begin
    -- A store's writers take turns, because a row that is expected to be absent cannot be locked.
    perform pg_advisory_xact_lock(hashtextextended('agent_bundle ' || in_store, 0));
    if exists (
      select from unnest(expected_keys, expected_values) as e(key, value)
      where e.value is distinct from (select r.value from agent_bundle_rows r where store = in_store and r.key = e.key)
    ) then
      return query select * from agent_bundle_read(in_store, froms, tos, limits);
      return;
    end if;
    for i in 1 .. cardinality(remove_froms) loop
      delete from agent_bundle_rows where store = in_store and key >= remove_froms[i] and key < remove_tos[i];
    end loop;
    insert into agent_bundle_rows select in_store, * from unnest(put_keys, put_values)
    on conflict (store, key) do update set value = excluded.value;
  end $$;
  `,
];

const undefinedTable = '42P01';
const selectVersion = 'select coalesce(max(version), 0) as version, max(format) as format from agent_bundle_versions';

/** How many migrations the database has had. It refuses tables that a later build wrote. */
export async function tablesVersion(client: Client): Promise<number> {
  const found = await client.query<{ version: number; format: number }>(selectVersion).catch(ignoring(undefinedTable));
  if (!found) await assertNoOtherTables(client);
  const { version, format } = found?.rows[0] ?? { version: 0, format: storeFormat };
  if (version <= migrations.length && format <= storeFormat) return version;
  throw new StateError('newer-version', 'A newer build has changed the tables');
}

/** Brings the tables up to date, all or nothing. Of many processes that start at once, one does it and the rest wait. */
export async function migrate(client: Client, transactions: Transactions): Promise<void> {
  if ((await tablesVersion(client)) === migrations.length) return;
  await transactions.around(async () => {
    await client.query(`
      select pg_advisory_xact_lock(hashtextextended('agent_bundle', 0));
      create table if not exists agent_bundle_versions (version int primary key, format int not null);
    `);
    for (let version = await tablesVersion(client); version < migrations.length; version++) {
      await client.query(migrations[version]!);
      await client.query('insert into agent_bundle_versions values ($1, $2)', [version + 1, storeFormat]);
    }
  });
}
