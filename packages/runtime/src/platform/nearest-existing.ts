import { existsSync } from 'node:fs';
import { dirname } from 'node:path';

/** An absolute path itself, or the closest one above it that exists. */
export function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}
