import { messageOf } from '../../platform/log.ts';
import { StateError } from '../errors.ts';
import { isFaultOfFile, toStateError } from '../sqlite/failures.ts';

/** A fault of the file or of this Node becomes a `StateError`. A mistake in SQL, or a broken constraint, stays as it is. */
export function explain(error: unknown, location: string): unknown {
  if (isFaultOfFile(error)) return toStateError(error, location);
  if (messageOf(error) === 'no such module: fts5') {
    const remedy = 'Install Node 24, or 22.16 or a later 22. The next worker uses it.';
    return new StateError('no-sqlite', `The SQLite of Node ${process.version} has no FTS5`, { location, remedy });
  }
  return error;
}

export function movedAway(location: string): StateError {
  const remedy = 'Open it again, in a new request.';
  return new StateError('unavailable', 'The database has moved, because its folder is now in git', {
    location,
    remedy,
  });
}
