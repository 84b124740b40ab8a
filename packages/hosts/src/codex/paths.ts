import { resolve } from 'node:path';
import { type Reading, readingsOf, unclearPath } from '../common/readings.ts';

/** The files that a path may mean to Codex, which drops tabs and line breaks from it. */
export function locate(written: string, cwd: string): Reading[] {
  // It resolves a ".." that has a tab in it neither before the others nor after them.
  const dots = written.split('/').filter((segment) => /^[.\t\n\r]+$/.test(segment));
  if (dots.length > 1 && /[^.]/.test(dots.join(''))) throw unclearPath(written);
  return readingsOf(written, cwd, resolve(cwd, written.replace(/[\t\n\r]/g, '')));
}
