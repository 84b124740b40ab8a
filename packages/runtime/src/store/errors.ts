import { describeProblem } from '../platform/problems.ts';

const remedies = {
  'invalid-definition': 'Correct the call to defineState.',
  'invalid-payload': "Dispatch a declared event with plain JSON that fits the event's schema.",
  'invalid-state': 'Fix the reducer. If the schema changed, raise `version` and add a migration.',
  'reducer-failed': 'Fix the reducer, or the payload that it was given.',
  'migration-failed': 'Fix `migrations`, or go back to the build that wrote this state.',
  'idempotency-conflict': 'Use a new key for a different event.',
  'revision-conflict': 'Read the state again, then retry.',
  'revision-unavailable': 'Ask for a revision in that range, or read the current state.',
  'too-large': 'Keep less in the state, and put bulky data in a database, or in files under `dataDir`.',
  'newer-version': 'Upgrade the plugin.',
  'not-empty': 'Import into a new store.',
  corrupt: 'Restore the store from a backup, or move it away to start with an empty one.',
  'read-only': "Give this user read and write access to the store's folder and every file in it.",
  'disk-full': 'Free some disk space, then retry.',
  busy: 'Retry, or end the process that holds the store.',
  unavailable: 'Check that its disk or server works and has space, then retry.',
  'invalid-url': 'Write it as postgres://user:password@host:5432/database, with special characters percent-encoded.',
  refused: 'Check the URL, and that its role may create and write tables in the database.',
  'shared-mount': 'Move it to a local disk, and leave a symbolic link in its place.',
  'no-sqlite': describeProblem(
    'node-missing',
    'Install Node 22.13 or later, and put it on PATH.',
    "Or add better-sqlite3@12 to the plugin's project, and build it with this Node.",
  ),
} as const;

export type StateErrorCode = keyof typeof remedies;

/**
 * Every failure of state and of the store beneath it. The message gives the cause, the store and the remedy.
 *
 * @example
 * try {
 *   await state.dispatch('claimed', { task }, { expectedRevision });
 * } catch (error) {
 *   if (!(error instanceof StateError) || error.code !== 'revision-conflict') throw error;
 * }
 */
export class StateError extends Error {
  override readonly name = 'StateError';
  readonly code: StateErrorCode;
  /** The store's file or address. */
  readonly location: string | undefined;
  /** The message without the store and the remedy. */
  readonly problem: string;
  readonly remedy: string;

  constructor(
    code: StateErrorCode,
    problem: string,
    { location, cause, remedy = remedies[code] }: { location?: string; cause?: unknown; remedy?: string } = {},
  ) {
    const reason = cause === undefined ? '' : `: ${cause instanceof Error ? cause.message : String(cause)}`;
    super(`${problem}${reason}${location ? ` (store: ${location})` : ''}. ${remedy}`, { cause });
    this.code = code;
    this.location = location;
    this.problem = problem + reason;
    this.remedy = remedy;
  }
}
