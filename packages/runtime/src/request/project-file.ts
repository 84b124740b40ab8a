import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import stripJsonComments from 'strip-json-comments';
import { findWorkspace } from '../identity/workspace.ts';
import { findItemMisfit, findMisfit, isObject, quoteKey } from '../manifest/setting-values.ts';
import type { ProjectValues, Setting } from '../manifest/settings.ts';
import { fileVersion } from '../platform/file-version.ts';
import { userFolderName } from '../platform/folders.ts';

/** What a repository's file sets. A part with a mistake is left out, and the rest counts. */
export interface ProjectFile {
  path: string;
  values: ProjectValues;
  mistakes: string[];
}

/** Command hooks get each value in a variable, and Linux starts no program with one of 128 KiB. */
const maxBytes = 100_000;
const maxKnownFiles = 64;
const known = new Map<string, ProjectFile & { version: string }>();

/**
 * Reads `.agent-bundle/<plugin>.json` of the worktree that holds `cwd`, or outside git of `cwd` itself.
 * It never throws: the file is a stranger's, and a route that failed over it might let a call through.
 */
export function readProjectFile(plugin: string, settings: Setting[], cwd: string): ProjectFile {
  let path = join(userFolderName, `${plugin}.json`);
  try {
    const workspace = findWorkspace(cwd);
    const root = workspace.available ? workspace.value.root : cwd;
    path = join(root, path);
    const version = fileVersion(path);
    if (!version) {
      const isDeadLink = lstatSync(path, { throwIfNoEntry: false });
      return isDeadLink ? unusable(path, 'It is a link that leads nowhere.') : { path, values: {}, mistakes: [] };
    }
    if (known.get(path)?.version !== version) {
      if (known.size >= maxKnownFiles) known.clear();
      known.set(path, { ...readFile(path, root, settings), version });
    }
    return known.get(path)!;
  } catch (error) {
    return unusable(path, `It cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function readFile(path: string, root: string, settings: Setting[]): ProjectFile {
  const stats = statSync(path);
  if (!stats.isFile()) return unusable(path, 'It is not a plain file.');
  if (!realpathSync.native(path).startsWith(join(realpathSync.native(root), sep)))
    return unusable(path, 'It is a link that leaves the repository.');
  if (stats.size > maxBytes) return unusable(path, `It is larger than ${maxBytes / 1000} kB.`);
  const bytes = readFileSync(path);
  // Windows PowerShell writes UTF-16.
  const saved = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  const text = stripJsonComments(saved, { trailingCommas: true });
  let given: unknown;
  try {
    given = JSON.parse(text.trim() ? text : '{}');
  } catch (error) {
    // The parser's own message quotes the file.
    const [, position] = /at position (\d+)/.exec(String(error)) ?? [];
    const place = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    return unusable(path, `It is not valid JSON${place}.`);
  }
  return isObject(given) ? { path, ...checkValues(given, settings) } : unusable(path, 'It must hold an object.');
}

function unusable(path: string, mistake: string): ProjectFile {
  return { path, values: {}, mistakes: [mistake] };
}

function checkValues(given: Record<string, unknown>, settings: Setting[]): Omit<ProjectFile, 'path'> {
  const values = new Map<string, unknown>();
  const mistakes: string[] = [];
  const isSound = (mistake: string | undefined): boolean => mistake === undefined || !mistakes.push(mistake);
  const open = settings.flatMap(({ key, project }) => (project ? key : []));
  for (const [key, value] of Object.entries(given)) {
    const setting = settings.find((each) => each.key === key);
    if (key === '$schema') continue;
    if (!setting) mistakes.push(`${quoteKey(key)} is no setting. A project may set ${open.join(', ')}.`);
    else if (!setting.project) mistakes.push(`"${key}" is for each person to choose, with ${setting.variable}.`);
    else if (setting.type === 'list' && Array.isArray(value)) {
      const items = value.filter((item, index) => isSound(findItemMisfit(setting, item, `${key}[${index}]`)));
      // A list of nothing but mistakes must not empty the default.
      if (items.length > 0 || value.length === 0) values.set(key, items);
    } else if (isSound(findMisfit(setting, value, key))) values.set(key, value);
  }
  return { values: Object.fromEntries(values), mistakes };
}
