import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { withSlashes } from '../platform/paths/index.ts';
import { programPath } from '../platform/programs.ts';
import { globMatcher } from './globs.ts';
import type { Search } from './types.ts';

/** A larger file, or a slower pattern, counts as found. */
const limits = { bytes: 4 * 1024 * 1024, ms: 100 };

/** The patterns that mean the same to ripgrep, grep and JavaScript, but for their classes of characters. */
const plainPattern = /^(?!-|.*(\(\?(?!:)|\\[<>'`]))(?:[^\\[{]|\\[\Wwdsb]|\[\w(?:-?\w)*\]|\{\d+,?\d*\})*$/s;

/** Ripgrep also reads these files, which can bring back what git ignores. */
const ownRuleFiles = ['.ignore', '.rgignore'];

/** The files below a folder that `isWanted`, and in which a search may find something. */
export async function foundBy(search: Search, folder: string, isWanted: (path: string) => boolean): Promise<string[]> {
  const ignored = new Set(search.includesIgnored || isUnderOwnRules(folder) ? [] : await ignoredIn(folder));
  const globs = search.globs.map(globMatcher);
  // Of the globs that leave files out, only the plainest are trusted to.
  const endings = search.excluded.flatMap((glob) =>
    /^\*?[\w.-]+$/.test(glob) ? (glob.startsWith('*') ? glob.slice(1) : `/${glob}`) : [],
  );
  const found: string[] = [];
  // The loop also meets the folders that it adds.
  const folders = [''];
  for (const parent of folders) {
    const entries = await readdir(join(folder, parent), { withFileTypes: true }).catch(() => []);
    if (entries.some(({ name }) => ownRuleFiles.includes(name))) ignored.clear();
    for (const entry of entries) {
      const name = parent + entry.name;
      const path = join(folder, name);
      const whole = withSlashes(path);
      const isPicked = globs.some((matches) => matches(basename(name)) || matches(name) || matches(whole));
      const isSkipped = ignored.has(name) || endings.some((ending) => whole.endsWith(ending));
      if (entry.isDirectory()) {
        if (entry.name !== '.git' && (isPicked || !ignored.has(`${name}/`))) folders.push(`${name}/`);
      } else if (entry.isFile() && (globs.length > 0 ? isPicked : !isSkipped) && isWanted(path)) {
        if (await mayMatch(search.pattern, path).catch(() => true)) found.push(path);
      }
    }
  }
  return found;
}

function isUnderOwnRules(folder: string): boolean {
  if (ownRuleFiles.some((name) => existsSync(join(folder, name)))) return true;
  return dirname(folder) !== folder && isUnderOwnRules(dirname(folder));
}

/** The names that an ignore rule matches, with a slash after a folder's. Outside git there are none. */
function ignoredIn(folder: string): Promise<string[]> {
  const list = ['ls-files', '-z', '--others', '--ignored', '--exclude-per-directory=.gitignore', '--directory'];
  return new Promise((resolve) => {
    execFile(
      programPath('git'),
      ['-C', folder, '-c', 'core.fsmonitor=', ...list],
      { maxBuffer: Infinity, windowsHide: true },
      (error, names) => resolve(error ? [] : names.split('\0')),
    );
  });
}

async function mayMatch(pattern: string, file: string): Promise<boolean> {
  if (!plainPattern.test(pattern) || (await stat(file)).size > limits.bytes) return true;
  const loose = pattern.replace(/\\(.)/gs, (escape, letter) =>
    letter === 'b' ? '' : /\w/.test(letter) ? '.' : escape,
  );
  // Ripgrep drops a byte-order mark, and also reads UTF-16.
  const text = (await readFile(file, 'utf8')).replace(/^[\uFEFF\uFFFD]+|\0/g, '');
  const values = { expression: new RegExp(loose, 'ims'), text };
  return runInNewContext('expression.test(text)', values, { timeout: limits.ms }) as boolean;
}
