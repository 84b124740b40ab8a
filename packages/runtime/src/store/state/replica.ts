import type { Driver, Query, Reading, Row } from '../driver.ts';
import { StateError } from '../errors.ts';
import type { StateDefinition } from './definition.ts';
import type { JournalReader } from './journal-reader.ts';
import type { JournalWriter, Plan } from './journal-writer.ts';
import type { Tip } from './layout.ts';
import type { Rules } from './rules.ts';

/** The latest state, with the rows of whatever else was asked for in the same round trip. */
export interface Synced {
  readonly tip: Tip;
  readonly extra: readonly Row[];
}

/** This process's copy of one state. It may be stale, which a conditional write finds out at no extra cost. */
export interface Replica {
  /** The copy as it stands. Only the first call reads the store. */
  cached(): Promise<Tip>;
  sync(extra?: readonly Query[]): Promise<Synced>;
  /** Resolves to undefined if the plan applied, and otherwise to what it lost against. */
  apply(plan: Plan, extra?: readonly Query[]): Promise<Synced | undefined>;
}

interface Parts {
  readonly definition: StateDefinition;
  readonly driver: Driver;
  readonly reader: JournalReader;
  readonly writer: JournalWriter;
  readonly rules: Rules;
}

export function createReplica({ definition, driver, reader, writer, rules }: Parts): Replica {
  const { version } = definition;
  let tip: Tip | undefined;

  async function load(): Promise<Tip> {
    const found = await reader.load();
    if (!found) return writer.origin(version, await rules.initial());
    if (found.head.version < version) {
      const migration = writer.migrate(found, version, await rules.migrate(found.state, found.head.version));
      return (await driver.write(migration.batch)) ? load() : migration.tip;
    }
    await validate(found);
    return found;
  }

  /** A newer version's state may be read for as long as this build's schema accepts it. */
  async function validate({ head, state }: Tip): Promise<void> {
    await rules.validate(state, 'The stored state').catch((error: unknown) => {
      throw head.version > version ? newerVersion(definition, head.version, driver.location) : error;
    });
  }

  async function absorb(from: Tip, { rows }: Reading, extra: readonly Query[]): Promise<Synced> {
    const next = reader.catchUp(from, rows);
    if (next && next.head.version > version) await validate(next);
    tip = next ?? (await load());
    // After a load the state is later than the rows that came with the reading, so those are read again.
    const extraRows =
      next || extra.length === 0 ? rows.slice(rows.length - extra.length) : (await driver.read(extra)).rows;
    return { tip, extra: extraRows.flat() };
  }

  async function cached(): Promise<Tip> {
    return (tip ??= await load());
  }

  return {
    cached,
    async sync(extra = []) {
      if (!tip && extra.length === 0) return { tip: await cached(), extra: [] };
      const from = await cached();
      return absorb(from, await driver.read([...reader.catchUpQueries(from), ...extra]), extra);
    },
    async apply(plan, extra = []) {
      const from = await cached();
      const conflict = await driver.write(plan.batch, [...reader.catchUpQueries(from), ...extra]);
      if (conflict) return absorb(from, conflict, extra);
      tip = plan.tip;
      return undefined;
    },
  };
}

export function newerVersion({ id, version }: StateDefinition, stored: number, location: string): StateError {
  const problem = `State "${id}" is at version ${stored}, and this build knows only version ${version}`;
  return new StateError('newer-version', problem, { location });
}
