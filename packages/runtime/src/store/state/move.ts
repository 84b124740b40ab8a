import { backoff } from '../contention.ts';
import { type Batch, type Driver, readRows, type Row, under } from '../driver.ts';
import { decodeCommit, decodeHead } from './format.ts';
import { layoutOf } from './layout.ts';

/** One state of one store. */
export interface StateRef {
  readonly driver: Driver;
  readonly id: string;
}

/**
 * Moves a state with its history and keys, or with `keep` copies it. Resolves to false, and changes nothing, if
 * another state is in the way. Any number of processes may do this at once, or again after a crash.
 */
export async function moveState(from: StateRef, to: StateRef, { keep = false } = {}): Promise<boolean> {
  const pause = backoff(to.driver.location);
  for (let head = await headOf(from); head; head = await headOf(from)) {
    const stored = await headOf(to);
    if (stored && (await descendsFrom(to, stored, from, head))) {
      if (keep) return true;
      // This waits for the disk, so that a power cut cannot take the copy once the original is gone.
      await to.driver.scrub();
      const conflict = await from.driver.write({ expect: [head], remove: rangesOf(from), put: [] });
      // No trace may stay, or a later `compact` would not erase what it promises to.
      if (!conflict) await from.driver.scrub();
    } else if (!stored || (await descendsFrom(from, head, to, stored))) {
      await copy(from, to, stored);
    } else if ((await headOf(from))?.[1] === head[1] && (await headOf(to))?.[1] === stored[1]) {
      return false;
    }
    await pause();
  }
  return true;
}

export async function headOf({ driver, id }: StateRef): Promise<Row | undefined> {
  return (await readRows(driver, layoutOf(id).head))[0];
}

/** Whether `state` is the same as the other one, or came from it by later commits. */
async function descendsFrom(state: StateRef, head: Row, other: StateRef, otherHead: Row): Promise<boolean> {
  const { driver } = state;
  const { id, revision } = decodeHead(otherHead, other.driver.location);
  if (decodeHead(head, driver.location).id === id) return true;
  const [next] = await readRows(driver, layoutOf(state.id).commits.at(revision + 1));
  return next !== undefined && decodeCommit(next, driver.location).parent === id;
}

async function copy(from: StateRef, to: StateRef, stored: Row | undefined): Promise<void> {
  const [source, target] = [layoutOf(from.id), layoutOf(to.id)];
  const [[head] = [], ...groups] = (await from.driver.read(rangesOf(from))).rows;
  if (!head) return;
  const renamed = groups.flatMap((rows, group) =>
    rows.map(([key, value]): Row => [key.replace(source.prefixes[group]!, target.prefixes[group]!), value]),
  );
  await to.driver.write({
    expect: [[target.head, stored?.[1] ?? null]],
    remove: rangesOf(to),
    put: [[target.head, head[1]], ...renamed],
  });
}

function rangesOf({ id }: StateRef): Batch['remove'] {
  const { head, prefixes } = layoutOf(id);
  return [head, ...prefixes.map(under)];
}
