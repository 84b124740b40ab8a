import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { findWorkspace, localPaths } from '@agent-bundle/runtime/host';
import { programPath } from '@agent-bundle/runtime/platform';
import ignore, { type Ignore } from 'ignore';
import { isWithin } from './mounts.ts';
import { childOf, nameOf, parentOf } from './store.ts';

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

const IGNORE_OPTIONS = { ignorecase: localPaths.ignoresCase, allowRelativePaths: true };

const { compose, followLinks } = localPaths;

/** Linux too has file systems that ignore case. */
const inAnyCase = (path: string): string => localPaths.fold(path).toLowerCase();

/** Each folder's rules are read when they are first needed, and then kept. */
export function ignoreRules(top: string): IgnoreRules {
  const isCheckout = once((folder) => !folder || isRepository(join(top, folder)));

  // A repository inside another has only its own rules.
  const rulesIn: (folder: string) => Rules[] = once((folder) => {
    const own = join(top, folder, '.gitignore');
    // Git follows a link to any file of patterns but this one.
    const isPlain = lstatSync(own, { throwIfNoEntry: false })?.isFile();
    const files = [...(isCheckout(folder) ? excludeFiles(join(top, folder)) : []), ...(isPlain ? [own] : [])];
    const patterns = compose(files.map(textOrNothing).join('\n'));
    const above = isCheckout(folder) ? [] : rulesIn(parentOf(folder));
    return patterns.trim() ? [{ base: folder, patterns: ignore(IGNORE_OPTIONS).add(patterns) }, ...above] : above;
  });

  const settingsIn: (folder: string) => string[] = once((folder) => {
    const checkout = join(top, folder);
    const files = isCheckout(folder) ? [...excludeFiles(checkout), ...configFiles(checkout)] : [];
    const own = files.flatMap((file) => [file, followLinks(file, top)]).map(inAnyCase);
    return folder ? [...own, ...settingsIn(parentOf(folder))] : own;
  });

  const submodulesIn: (folder: string) => string[] = once((folder) =>
    isCheckout(folder)
      ? submodulesOf(join(top, folder)).map((path) => childOf(folder, path))
      : submodulesIn(parentOf(folder)),
  );

  const isIgnoredFolder = once((folder) => !isCheckout(folder) && matches(folder, true));

  function matches(path: string, isFolder: boolean): boolean {
    if (isIgnoredFolder(parentOf(path))) return true;
    for (const { base, patterns } of rulesIn(parentOf(path))) {
      const below = compose(base ? path.slice(base.length + 1) : path);
      const { ignored, unignored } = patterns.test(isFolder ? `${below}/` : below);
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  return {
    // Git tracks a submodule whatever the rules say, so the way to it stays open.
    ignores: (path, isFolder) =>
      matches(path, isFolder) && !(isFolder && submodulesIn(parentOf(path)).some((inner) => isWithin(inner, path))),
    dependOn: (path) =>
      inAnyCase(nameOf(path)) === '.gitignore' || settingsIn(parentOf(path)).includes(inAnyCase(join(top, path))),
  };
}

/** Asks about each folder only once. */
function once<Answer>(ask: (folder: string) => Answer): (folder: string) => Answer {
  const known = new Map<string, Answer>();
  return (folder) => {
    if (!known.has(folder)) known.set(folder, ask(folder));
    return known.get(folder)!;
  };
}

function isRepository(folder: string): boolean {
  const workspace = existsSync(join(folder, '.git')) && findWorkspace(folder);
  return workspace && workspace.available && workspace.value.root === folder;
}

/** Those that the index confirms, because a document may be able to write `.gitmodules`. */
function submodulesOf(checkout: string): string[] {
  if (!existsSync(join(checkout, '.gitmodules'))) return [];
  const listed = gitConfig(checkout, '--file=.gitmodules', '--get-regexp', '\\.path$').map(valueOf);
  const entries =
    listed.length > 0 ? git(checkout, '--literal-pathspecs', 'ls-files', '--stage', '-z', '--', ...listed) : [];
  return entries.filter((entry) => entry.startsWith('160000 ')).map((entry) => entry.replace(/^.*?\t/, ''));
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
    index % 2 ? [resolve(checkout, dirname(fields[index - 1]!.replace(/^file:/, '')), valueOf(field))] : [],
  );
  const global = process.env.GIT_CONFIG_GLOBAL || join(homedir(), '.gitconfig');
  return [resolve(checkout, global), join(userFolder(), 'config'), ...included];
}

function gitConfig(checkout: string, ...query: string[]): string[] {
  return git(checkout, 'config', '--null', '--path', ...query);
}

function valueOf(setting: string): string {
  return setting.replace(/^.*\n/, '');
}

function git(checkout: string, ...args: string[]): string[] {
  // A repository's own configuration could name a program to run as its monitor.
  const { stdout } = spawnSync(programPath('git'), ['-c', 'core.fsmonitor=false', ...args], {
    cwd: checkout,
    encoding: 'utf8',
    windowsHide: true,
  });
  return stdout?.split('\0').slice(0, -1) ?? [];
}

function userFolder(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git');
}

function textOrNothing(file: string): string {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? new TextDecoder().decode(readFileSync(file)) : '';
}
