import { existsSync } from 'node:fs';
import { dirname } from 'node:path';

/** An absolute path itself, or the closest one above it that exists. A drive that is missing gives its root. */
export function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
