import { randomUUID } from 'node:crypto';
import { backoff, serial } from '../contention.ts';
import type { Driver, Row } from '../driver.ts';
import { StateError } from '../errors.ts';
import { decode, digest } from '../rows.ts';
import type { EventSchemas, StateDefinition } from './definition.ts';
import type { Change, DispatchOptions, Revision, StateHandle } from './handle.ts';
import { journalReader } from './journal-reader.ts';
import { type Entry, journalWriter, type Plan, sizeBound } from './journal-writer.ts';
import { canonicalJson } from './json.ts';
import type { Receipt, Tip } from './layout.ts';
import { defaultLimits, type StateLimits } from './limits.ts';
import { createReplica, newerVersion, type Synced } from './replica.ts';
import { rulesOf } from './rules.ts';

export interface KernelDispatchOptions extends DispatchOptions {
  /** The framework's own key: like `idempotencyKey`, except that a repeat may differ from the first. */
  readonly replayKey?: string;
}

type Intent = Pick<Entry, 'name' | 'payload' | 'key' | 'fingerprint'> & Pick<DispatchOptions, 'expectedRevision'>;

/**
 * Runs a definition on a store. Keep the handle: it holds the latest state, which makes a commit one write.
 *
 * @example
 * const state = openState(definition, memoryDriver());
 * await state.dispatch('noted', { text: 'Use pnpm.' });
 */
export function openState<State, Events extends EventSchemas>(
  definition: StateDefinition<State, Events>,
  driver: Driver,
  limits: Partial<StateLimits> = {},
): StateHandle<StateDefinition<State, Events>> {
  const kernel: unknown = createKernel(definition as unknown as StateDefinition, driver, limits);
  return kernel as StateHandle<StateDefinition<State, Events>>;
}

export interface Kernel extends StateHandle {
  dispatch(name: string, payload: unknown, options?: KernelDispatchOptions): Promise<Revision>;
}

export function createKernel(definition: StateDefinition, driver: Driver, overrides: Partial<StateLimits>): Kernel {
  const { id } = definition;
  const { location } = driver;
  const limits = { ...defaultLimits, ...overrides };
  const reader = journalReader(driver, id);
  const writer = journalWriter(id, limits, location);
  const rules = rulesOf(definition, limits, location);
  const replica = createReplica({ definition, driver, reader, writer, rules });
  const inTurn = serial();

  function assertCurrent({ head }: Tip): void {
    if (head.version > definition.version) throw newerVersion(definition, head.version, location);
  }

  async function planCommit(tip: Tip, intent: Intent): Promise<Plan> {
    assertCurrent(tip);
    const { name, payload, expectedRevision = tip.head.revision } = intent;
    if (expectedRevision !== tip.head.revision) {
      const problem = `State "${id}" is at revision ${tip.head.revision}, not ${expectedRevision}`;
      throw new StateError('revision-conflict', problem, { location });
    }
    const plan = writer.append(tip, { ...intent, ...rules.reduce(tip.state, name, payload) });
    const isLarge = sizeBound(plan.tip.head) > limits.validatedBytes;
    if (isLarge && (await rules.areChangesValid(tip.state, plan.tip.state))) return plan;
    await rules.validate(plan.tip.state, `The state after "${name}"`);
    return plan;
  }

  async function commit(intent: Intent): Promise<Revision> {
    const receiptKeys = writer.receiptKeys(intent.key);
    const pause = backoff(location);
    let synced: Synced | undefined;
    for (;;) {
      const tip = synced?.tip ?? (await replica.cached());
      if (synced?.extra[0]) return firstResult(synced.extra[0], tip, intent);
      let plan: Plan;
      try {
        plan = await planCommit(tip, intent);
      } catch (error) {
        // A refusal counts only against the latest state, and only if this is no repeat.
        if (synced) throw error;
        synced = await replica.sync(receiptKeys);
        continue;
      }
      synced = await replica.apply(plan, receiptKeys);
      if (!synced) return revisionOf(plan.tip);
      await pause();
    }
  }

  async function firstResult(row: Row, tip: Tip, { name, fingerprint }: Intent): Promise<Revision> {
    const receipt = decode<Receipt>(row, location);
    if (receipt.fingerprint !== fingerprint) {
      const problem = `The idempotency key of this "${name}" was used for another event at revision ${receipt.revision}`;
      throw new StateError('idempotency-conflict', problem, { location });
    }
    if (receipt.revision === tip.head.revision) return revisionOf(tip);
    return (await reader.at(receipt.revision, tip.head)) ?? revisionOf((await replica.sync()).tip);
  }

  /** Looks something up in history, or says which revisions there are. */
  async function recall<Found>(revision: number, find: (tip: Tip) => Promise<Found | undefined>): Promise<Found> {
    const { tip } = await replica.sync();
    assertCurrent(tip);
    const exists = Number.isInteger(revision) && revision >= 0 && revision <= tip.head.revision;
    const found = exists ? await find(tip) : undefined;
    if (found) return found;
    const problem = `State "${id}" holds revisions ${tip.head.oldest} to ${tip.head.revision}, not ${revision}`;
    throw new StateError('revision-unavailable', problem, { location });
  }

  return {
    read: ({ revision } = {}) =>
      inTurn(async () => {
        if (revision === undefined) return revisionOf((await replica.sync()).tip);
        return recall(revision, async (tip) =>
          revision === tip.head.revision ? revisionOf(tip) : reader.at(revision, tip.head),
        );
      }),

    dispatch: (name, given, { idempotencyKey, replayKey, expectedRevision } = {}) =>
      inTurn(async () => {
        const payload = await rules.payload(name, given);
        // Every commit has a key, so that one whose answer was lost finds its own receipt.
        const identity =
          idempotencyKey === undefined
            ? { key: digest('replay', replayKey ?? randomUUID()), fingerprint: undefined }
            : { key: digest('author', idempotencyKey), fingerprint: digest(name, canonicalJson(payload)) };
        return commit({ name, payload, expectedRevision, ...identity });
      }),

    changes: (after) =>
      inTurn(async () => {
        const commits = await recall(after, () => reader.after(after));
        return commits.map(({ name, payload, at }, index): Change => ({
          revision: after + 1 + index,
          name,
          payload,
          at,
        }));
      }),

    compact: () =>
      inTurn(async () => {
        const pause = backoff(location);
        let { tip } = await replica.sync();
        while (tip.stored !== null) {
          assertCurrent(tip);
          const conflict = await replica.apply(writer.compact(tip));
          if (!conflict) break;
          tip = conflict.tip;
          await pause();
        }
        await driver.scrub();
        return revisionOf(tip);
      }),
  };
}

function revisionOf({ state, head }: Tip): Revision {
  return { state, revision: head.revision };
}
