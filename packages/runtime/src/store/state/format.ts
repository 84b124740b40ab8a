import type { Row } from '../driver.ts';
import { StateError } from '../errors.ts';
import { decode } from '../rows.ts';
import type { Commit, Head } from './layout.ts';

/**
 * The format of a state whose history holds a splice. It belongs to the state and not to the store, which other
 * plugins may share.
 *
 * A build that knows only format 1 never checks this number, and would misread a splice. So the head is stored with an
 * impossibly high version, and each commit with a patch that sets the state to null. Such a build then asks for an upgrade.
 */
export const spliceFormat = 2;

type StoredHead = Head & { readonly stateVersion?: number };
type StoredCommit = Commit & { readonly edits?: Commit['patches'] };

export function encodeHead(head: Head): string {
  return JSON.stringify(head.format ? { ...head, version: Number.MAX_SAFE_INTEGER, stateVersion: head.version } : head);
}

export function decodeHead(row: Row, location: string): Head {
  const { stateVersion, ...head } = decode<StoredHead>(row, location);
  if (head.format && head.format > spliceFormat) {
    const problem = `The state has format ${head.format}, and this build knows only format ${spliceFormat}`;
    throw new StateError('newer-version', problem, { location });
  }
  return { ...head, version: stateVersion ?? head.version };
}

export function encodeCommit(commit: Commit, { format }: Head): string {
  return JSON.stringify(format ? { ...commit, patches: [[[], null]], edits: commit.patches } : commit);
}

export function decodeCommit(row: Row, location: string): Commit {
  const { edits, ...commit } = decode<StoredCommit>(row, location);
  return edits ? { ...commit, patches: edits } : commit;
}
