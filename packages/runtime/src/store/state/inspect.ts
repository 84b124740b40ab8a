import { type Driver, readRows, under } from '../driver.ts';
import type { Revision } from './handle.ts';
import { journalReader } from './journal-reader.ts';
import { headPrefix } from './layout.ts';

export interface StoredState extends Revision {
  readonly id: string;
  readonly version: number;
  /** The earliest revision that history holds. */
  readonly oldest: number;
}

/**
 * Reads every state in a store without its definition. Nothing is migrated, trimmed or written.
 *
 * @example
 * for (const { id, revision } of await inspectStates(driver)) console.log(id, revision);
 */
export async function inspectStates(driver: Driver): Promise<StoredState[]> {
  const states: StoredState[] = [];
  for (const id of await stateIds(driver)) {
    const tip = await journalReader(driver, id).load();
    if (!tip) continue;
    const { version, revision, oldest } = tip.head;
    states.push({ id, version, revision, oldest, state: tip.state });
  }
  return states;
}

export async function stateIds(driver: Driver): Promise<string[]> {
  return (await readRows(driver, under(headPrefix))).map(([key]) => key.slice(headPrefix.length));
}
