import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { findWorkspace } from '@agent-bundle/runtime/internal/context/workspace';
import ignore, { type Ignore } from 'ignore';
import { nameOf, parentOf } from './store.ts';

/** What git ignores in a checkout. Paths start at its top. */
export interface IgnoreRules {
  ignores(path: string, isFolder: boolean): boolean;
  /** Whether git reads this path, or would if it existed, to learn what to ignore. */
  dependOn(path: string): boolean;
}

interface Rules {
  base: string;
  patterns: Ignore;
}

const IGNORE_OPTIONS = { ignorecase: process.platform !== 'linux', allowRelativePaths: true };

/** Each folder's rules are read when they are first needed, and then kept. */
export function ignoreRules(top: string): IgnoreRules {
  const isCheckout = (folder: string): boolean => !folder || existsSync(join(top, folder, '.git'));

  const rulesIn = inherited((folder): Rules[] => {
    const own = join(top, folder, '.gitignore');
    // Git follows a link to any file of patterns but this one.
    const isPlain = lstatSync(own, { throwIfNoEntry: false })?.isFile();
    const files = [...(isCheckout(folder) ? excludeFiles(join(top, folder)) : []), ...(isPlain ? [own] : [])];
    const patterns = files.map(textOrNothing).join('\n');
    return patterns.trim() ? [{ base: folder, patterns: ignore(IGNORE_OPTIONS).add(patterns) }] : [];
  });

  const settingsIn = inherited((folder) => {
    const checkout = join(top, folder);
    const files = isCheckout(folder) ? [...excludeFiles(checkout), ...configFiles(checkout)] : [];
    return files.flatMap((file) => [file, realPath(file)]).map((file) => file.toLowerCase());
  });

  return {
    ignores(path, isFolder) {
      for (const { base, patterns } of rulesIn(parentOf(path))) {
        const below = base ? path.slice(base.length + 1) : path;
        const { ignored, unignored } = patterns.test(isFolder ? `${below}/` : below);
        if (ignored || unignored) return ignored;
      }
      return false;
    },
    // Some file systems ignore case.
    dependOn: (path) =>
      nameOf(path).toLowerCase() === '.gitignore' || settingsIn(parentOf(path)).includes(join(top, path).toLowerCase()),
  };
}

/** Gives what a folder has of its own, then what each folder above it has. */
function inherited<Item>(ownOf: (folder: string) => Item[]): (folder: string) => Item[] {
  const known = new Map<string, Item[]>();
  return function allOf(folder): Item[] {
    if (!known.has(folder)) known.set(folder, [...ownOf(folder), ...(folder ? allOf(parentOf(folder)) : [])]);
    return known.get(folder)!;
  };
}

/** The files of patterns that git reads besides `.gitignore`: the user's own, then the repository's. */
function excludeFiles(checkout: string): string[] {
  const [configured] = gitConfig(checkout, 'core.excludesFile');
  const workspace = findWorkspace(checkout);
  const shared = workspace.available ? [join(workspace.value.commonDir, 'info/exclude')] : [];
  return [resolve(checkout, configured || join(userFolder(), 'ignore')), ...shared];
}

/** The files outside `.git` that can set `core.excludesFile`. */
function configFiles(checkout: string): string[] {
  const fields = gitConfig(checkout, '--show-origin', '--get-regexp', '^include(if\\..*)?\\.path$');
  // The fields come in pairs: `file:<origin>`, then `<key>\n<path>`.
  const included = fields.flatMap((field, index) =>
    index % 2 ? [resolve(checkout, dirname(fields[index - 1]!.replace(/^file:/, '')), field.replace(/^.*\n/, ''))] : [],
  );
  const global = process.env.GIT_CONFIG_GLOBAL || join(homedir(), '.gitconfig');
  return [resolve(checkout, global), join(userFolder(), 'config'), ...included];
}

function gitConfig(checkout: string, ...query: string[]): string[] {
  const { stdout } = spawnSync('git', ['config', '--null', '--path', ...query], { cwd: checkout, encoding: 'utf8' });
  return stdout?.split('\0').slice(0, -1) ?? [];
}

function userFolder(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git');
}

/** The path need not exist. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPath(dirname(path)), basename(path));
}

function textOrNothing(file: string): string {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? new TextDecoder().decode(readFileSync(file)) : '';
}
