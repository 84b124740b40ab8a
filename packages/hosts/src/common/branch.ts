import { type Fields, textOf } from './fields.ts';
import { linesBackward, parseLine } from './lines-backward.ts';

/** How the records of a transcript form a tree, in which a rewind starts a new branch. */
export interface Tree {
  /** The keys of a record's own id, and of its parent's. */
  id: string;
  parent: string;
  /** Whether a record belongs to another agent. */
  isForeign?(record: Fields): boolean;
  /** Whether a record without a parent goes on from the one above it, as after a compaction. */
  continues?(record: Fields): boolean;
  /** For a host whose parallel calls fork the tree: only a side branch that holds such a record was abandoned. */
  opensBranch?(record: Fields): boolean;
}

/** The records of the branch that a JSON Lines file ends on, last first. */
export function* branchBackward(file: string, tree: Tree): Generator<Fields> {
  const seen = new Set<string>();
  let wanted = '';
  let aside: Fields[] = [];
  let isAbandoned = false;
  let childOffset = 0;
  for (const line of linesBackward(file)) {
    if (isAbandoned && !line.bytes.includes(wanted)) continue;
    const record = parseLine(line);
    const id = textOf(record[tree.id]);
    if (tree.isForeign?.(record)) continue;
    if (!id) {
      if (!wanted) yield record;
    } else if (wanted && id !== wanted) {
      if (seen.has(id)) continue;
      isAbandoned ||= tree.opensBranch?.(record) ?? true;
      if (!isAbandoned) aside.push(record);
    } else {
      if (!isAbandoned) yield* aside;
      yield record;
      const parent = tree.continues?.(record) ? '' : record[tree.parent];
      if (wanted && parent === null) return;
      seen.add(id);
      [wanted, aside, isAbandoned, childOffset] = [textOf(parent), [], false, line.offset];
    }
  }
  if (!wanted) return;
  // The parent was never written, or is damaged. The order of the lines is all that is left.
  for (const line of linesBackward(file, childOffset)) {
    const record = parseLine(line);
    if (!tree.isForeign?.(record)) yield record;
  }
}
