import { isAbsolute, relative, sep } from 'node:path';

/** Whether `path` is the folder, or lies below it. It follows no link. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}
