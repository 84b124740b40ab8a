import type { Client } from 'pg';
import { StateError } from '../errors.ts';

/** Who is connected, and where the tables are, whether or not that role can see them. Names are quoted for SQL. */
interface Situation {
  role: string;
  database: string;
  /** Where the role would create tables. */
  home: string | null;
  path: string;
  /** Null if there are no tables. */
  schema: string | null;
  owner: string | null;
  isOnPath: boolean | null;
}

const selectSituation = `
  select quote_ident(current_user) as role, quote_ident(current_database()) as database,
    quote_ident(current_schema) as home, current_setting('search_path') as path, tables.*
  from (select) as always left join (
    select relnamespace::regnamespace::text as schema, relowner::regrole::text as owner,
      pg_table_is_visible(oid) as "isOnPath"
    from pg_class where relname = 'agent_bundle_rows' and relkind = 'r' order by 3 desc, oid limit 1
  ) as tables on true`;

/**
 * Keeps a role that finds no tables from silently making a second set beside another role's. A second set is allowed
 * only if the search path was set to leave the first one out.
 */
export async function assertNoOtherTables(client: Client): Promise<void> {
  const situation = (await client.query<Situation>(selectSituation)).rows[0]!;
  const { schema, isOnPath, path, role, home } = situation;
  if (!schema || isOnPath || !path.split(/, */).some((entry) => entry === '"$user"' || entry === schema)) return;
  const apart = home && home !== schema ? ` To keep stores of its own instead: ${setPath(situation, home)}` : '';
  throw new StateError('refused', `The tables are in the schema ${schema}, where the role ${role} does not find them`, {
    remedy: toShare(situation) + apart,
  });
}

/** The statements that give the role what it was denied. */
export async function explainDenial(client: Client, cause: string): Promise<StateError> {
  const situation = (await client.query<Situation>(selectSituation)).rows[0]!;
  const { schema, isOnPath, role, home } = situation;
  const toCreate = `grant usage, create on schema ${home ?? 'public'} to ${role};`;
  const remedy =
    schema && isOnPath
      ? toShare(situation)
      : `Have an administrator run: ${toCreate}${home ? '' : ` ${setPath(situation, 'public')}`}`;
  return new StateError('refused', 'PostgreSQL refused access', { cause, remedy });
}

function toShare(situation: Situation): string {
  const { schema, owner, role, isOnPath } = situation;
  return [
    `To share the stores of ${owner}, have an administrator run:`,
    `grant usage on schema ${schema} to ${role};`,
    `grant select, insert, update, delete on ${schema}.agent_bundle_rows, ${schema}.agent_bundle_versions to ${role};`,
    `grant execute on function ${schema}.agent_bundle_read, ${schema}.agent_bundle_write to ${role};`,
    ...(isOnPath ? [] : [setPath(situation, schema!)]),
  ].join(' ');
}

function setPath({ role, database }: Situation, schema: string): string {
  return `alter role ${role} in database ${database} set search_path = ${schema};`;
}
