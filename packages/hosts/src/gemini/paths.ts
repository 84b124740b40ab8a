import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { textOf } from '../common/fields.ts';

/** Gemini CLI searches 50 folders that git does not ignore. This many leaves room for those that it does. */
const maxSearchedFolders = 1000;

/** The file that Gemini CLI opens. It drops NULs and the "@" of a mention, and decodes "%2E" and the like. */
export function locate(written: unknown, cwd: string): string {
  const path = textOf(written).replaceAll('\0', '');
  const [mention] = /^@[^/]*/.exec(path) ?? [];
  const isLiteral = !mention || existsSync(resolve(cwd, mention === '@' ? path : mention));
  const absolute = resolve(cwd, isLiteral ? path : path.replace(/^@\/*/, ''));
  try {
    return resolve(decodeURIComponent(absolute));
  } catch {
    return absolute;
  }
}

/** The files that `replace` may change. For a relative path that does not exist, it looks for one that ends so. */
export function locateReplaced(written: unknown, cwd: string): string[] {
  const direct = locate(written, cwd);
  if (isAbsolute(textOf(written)) || existsSync(direct)) return [direct];
  const ending = direct.slice(cwd.length);
  const [folders, found] = [[cwd], [] as string[]];
  for (let index = 0; index < Math.min(folders.length, maxSearchedFolders); index++) {
    for (const entry of entriesOf(folders[index]!)) {
      const path = join(folders[index]!, entry.name);
      if (entry.isFile() && path.endsWith(ending)) found.push(path);
      else if (entry.isDirectory() && !['.git', 'node_modules'].includes(entry.name)) folders.push(path);
    }
  }
  return found.length > 0 && direct.startsWith(`${cwd}/`) ? found : [direct];
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
