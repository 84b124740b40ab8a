import { isDeepStrictEqual } from 'node:util';
import { fieldsOf, listOf, type ProjectSetting, valueAt } from '@agent-bundle/hosts';
import { problem } from '@agent-bundle/runtime/platform';
import { openSettings, type SettingsFile } from './settings-file.ts';

type ListSetting = Extract<ProjectSetting, { entry: unknown }>;

function at({ settings }: SettingsFile, path: string[]): unknown {
  return valueAt({ file: '', settings }, ...path);
}

function placeOf(file: SettingsFile, { path, entry, withoutOptions }: ListSetting): number {
  return listOf(at(file, path)).findIndex((each) => isSame(each, entry) || isSame(withoutOptions?.(each), entry));
}

/** Each value of a setting that is no list's entry, by its own path. */
function valuesOf({ path, value }: ProjectSetting & { value: unknown }): [string[], unknown][] {
  if (fieldsOf(value) !== value) return [[path, value]];
  return Object.entries(fieldsOf(value)).map(([key, each]) => [[...path, key], each]);
}

/** A parser's objects have no prototype. */
function isSame(found: unknown, wanted: unknown): boolean {
  return isDeepStrictEqual(structuredClone(found), wanted);
}

function has(file: SettingsFile, setting: ProjectSetting): boolean {
  if ('entry' in setting) return placeOf(file, setting) >= 0;
  return valuesOf(setting).every(([path, value]) => isSame(at(file, path), value));
}

/** What lies on the way to a setting is the team's, and is never replaced. */
function requireRoom(file: SettingsFile, setting: ProjectSetting): void {
  const paths = 'entry' in setting ? [setting.path] : valuesOf(setting).map(([path]) => path);
  const refuse = (path: string[], kind: string): never => {
    const cause = `"${path.join('.')}" in ${setting.file} is not ${kind}, and the file was left as it is.`;
    throw problem('file-unusable', cause, 'Correct it, then try again.');
  };
  for (const parent of paths.flatMap((path) => path.map((_, length) => path.slice(0, length)))) {
    const found = at(file, parent);
    if (found !== undefined && fieldsOf(found) !== found) refuse(parent, 'an object');
  }
  const list = 'entry' in setting ? at(file, setting.path) : undefined;
  if (list !== undefined && !Array.isArray(list)) refuse(setting.path, 'a list');
}

function add(file: SettingsFile, setting: ProjectSetting): void {
  requireRoom(file, setting);
  if (has(file, setting)) return;
  if ('entry' in setting) return file.set([...setting.path, listOf(at(file, setting.path)).length], setting.entry);
  for (const [path, value] of valuesOf(setting)) if (!isSame(at(file, path), value)) file.set(path, value);
}

/** Returns whether it was there, and went. */
function remove(file: SettingsFile, setting: ProjectSetting): boolean {
  const { path } = setting;
  const isThere = 'entry' in setting ? has(file, setting) : at(file, path) !== undefined;
  if (!isThere || setting.isNeeded?.(file.settings)) return false;
  file.set('entry' in setting ? [...path, placeOf(file, setting)] : path, undefined);
  for (let length = path.length; length > 0; length--) {
    const left = at(file, path.slice(0, length));
    if (left && typeof left === 'object' && Object.keys(left).length === 0) file.set(path.slice(0, length), undefined);
  }
  return true;
}

export function hasSettings(root: string, settings: ProjectSetting[]): boolean {
  return settings.length > 0 && settings.every((setting) => has(openSettings(root, setting.file), setting));
}

/** Returns the files that changed. None does unless all can. */
export function changeSettings(root: string, wanted: ProjectSetting[], unwanted: ProjectSetting[]): string[] {
  const names = new Set([...wanted, ...unwanted].map(({ file }) => file));
  const files = new Map([...names].map((name) => [name, openSettings(root, name)]));
  const keyOf = (setting: ProjectSetting): string =>
    JSON.stringify([setting.file, setting.path, 'entry' in setting && setting.entry]);
  const kept = new Set(wanted.map(keyOf));
  for (const setting of wanted) add(files.get(setting.file)!, setting);
  const stale = unwanted.filter((setting) => !kept.has(keyOf(setting)));
  const removed = stale.filter((setting) => !setting.isNeeded && remove(files.get(setting.file)!, setting));
  // Where the plugin never was, what it would share is the team's own. A setting comes before those that need it.
  const shared = removed.length > 0 ? stale.filter(({ isNeeded }) => isNeeded).toReversed() : [];
  for (const setting of shared) remove(files.get(setting.file)!, setting);
  return [...files].flatMap(([name, file]) => (file.save() ? name : []));
}
