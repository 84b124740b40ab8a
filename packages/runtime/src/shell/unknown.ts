import { isAbsolute } from 'node:path';
import { resolvePath } from '../platform/paths/index.ts';

/** Stands for text that only running the command would reveal. */
export const UNKNOWN = '\u{FFFD}';

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN);
}

/** An absolute path, which stays unknown if it starts with unknown text. */
export function locate(cwd: string, path: string): string {
  if (path.startsWith(UNKNOWN)) return path;
  if (isAbsolute(path)) return isKnown(path) ? resolvePath(isKnown(cwd) ? cwd : '/', path) : path;
  // A `..` must not take the unknown name before it away.
  return isKnown(cwd) && isKnown(path) ? resolvePath(cwd, path) : `${cwd}/${path}`;
}
