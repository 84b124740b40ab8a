import { StateError, type StateErrorCode } from '../errors.ts';

// better-sqlite3 names a result code, node:sqlite numbers it, and the file system has codes of its own.
const failures: readonly [StateErrorCode, problem: string, names: RegExp, numbers: number[]][] = [
  ['busy', 'The store is locked', /^SQLITE_(BUSY|LOCKED|PROTOCOL)/, [5, 6, 15]],
  ['disk-full', 'The disk is full', /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/, [13, 4874]],
  ['read-only', 'The store cannot be written', /^(SQLITE_(PERM|READONLY|CANTOPEN)|EACCES|EPERM|EROFS)/, [3, 8, 14]],
  ['corrupt', 'The store is damaged', /^SQLITE_(CORRUPT|NOTADB|ERROR)/, [1, 11, 26]],
];

export function toStateError(cause: unknown, location: string): StateError {
  if (cause instanceof StateError) return cause;
  const { code = '', errcode = 0 } = cause as { code?: string; errcode?: number };
  for (const [kind, problem, names, numbers] of failures) {
    const matches = names.test(code) || numbers.includes(errcode) || numbers.includes(errcode & 0xff);
    if (matches) return new StateError(kind, problem, { location, cause });
  }
  return new StateError('unavailable', 'The store failed', { location, cause });
}

/** Whether an engine failed for a reason other than the SQL that it was given. */
export function isFaultOfFile(error: unknown): boolean {
  const { code = '', errcode = 0 } = Object(error) as { code?: string; errcode?: number };
  const names = /^SQLITE_(PERM|BUSY|READONLY|IOERR|CORRUPT|FULL|CANTOPEN|PROTOCOL|NOTADB)/;
  return names.test(code) || [3, 5, 8, 10, 11, 13, 14, 15, 26].includes(errcode & 0xff);
}

export function isBusy(error: unknown): boolean {
  return isFaultOfFile(error) && toStateError(error, '').code === 'busy';
}
