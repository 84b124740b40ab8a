import { readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';

/** As many as Linux follows. */
const maxLinks = 40;

/** Unlike `realpath`, it also tells where a file that does not exist yet would be written. */
export function followLinks(path: string, budget = { links: maxLinks }): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return path;
  }
  const folder = followLinks(dirname(path), budget);
  const file = join(folder, basename(path));
  const target = budget.links > 0 ? targetOf(file) : undefined;
  if (target === undefined) return file;
  budget.links--;
  return followLinks(isAbsolute(target) ? target : `${folder}/${target}`, budget);
}

function targetOf(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}
