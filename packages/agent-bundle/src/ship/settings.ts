import { isDeepStrictEqual } from 'node:util';
import { fieldsOf, listOf, type ProjectSetting, valueAt } from '@agent-bundle/hosts';
import { problem } from '@agent-bundle/runtime/platform';
import { openSettings, type SettingsFile } from './settings-file.ts';

type ListSetting = Extract<ProjectSetting, { entries: unknown[] }>;

function at({ settings }: SettingsFile, path: string[]): unknown {
  return valueAt({ file: '', settings }, ...path);
}

function isEntry({ withoutOptions }: ListSetting, found: unknown, wanted: unknown): boolean {
  return isSame(found, wanted) || isSame(withoutOptions?.(found), wanted);
}

/** The places of the plugin's entries in their list, the last first. */
function placesOf(file: SettingsFile, setting: ListSetting): number[] {
  const isOurs = (found: unknown): boolean =>
    Boolean(setting.isOurs?.(found)) || setting.entries.some((wanted) => isEntry(setting, found, wanted));
  return listOf(at(file, setting.path))
    .flatMap((found, place) => (isOurs(found) ? place : []))
    .toReversed();
}

function hasEntries(file: SettingsFile, setting: ListSetting): boolean {
  const list = listOf(at(file, setting.path));
  const hasAll = setting.entries.every((wanted) => list.some((found) => isEntry(setting, found, wanted)));
  return hasAll && placesOf(file, setting).length === setting.entries.length;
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
  if ('entries' in setting) return hasEntries(file, setting);
  return valuesOf(setting).every(([path, value]) => isSame(at(file, path), value));
}

/** What lies on the way to a setting is the team's, and is never replaced. */
function requireRoom(file: SettingsFile, setting: ProjectSetting): void {
  const paths = 'entries' in setting ? [setting.path] : valuesOf(setting).map(([path]) => path);
  const refuse = (path: string[], kind: string): never => {
    const cause = `"${path.join('.')}" in ${setting.file} is not ${kind}, and the file was left as it is.`;
    throw problem('file-unusable', cause, 'Correct it, then try again.');
  };
  for (const parent of paths.flatMap((path) => path.map((_, length) => path.slice(0, length)))) {
    const found = at(file, parent);
    if (found !== undefined && fieldsOf(found) !== found) refuse(parent, 'an object');
  }
  const list = 'entries' in setting ? at(file, setting.path) : undefined;
  if (list !== undefined && !Array.isArray(list)) refuse(setting.path, 'a list');
}

function add(file: SettingsFile, setting: ProjectSetting): void {
  requireRoom(file, setting);
  if (has(file, setting)) return;
  const { path } = setting;
  if ('entries' in setting) {
    for (const place of placesOf(file, setting)) file.set([...path, place], undefined);
    for (const entry of setting.entries) file.set([...path, listOf(at(file, path)).length], entry);
  } else {
    for (const [key, value] of valuesOf(setting)) if (!isSame(at(file, key), value)) file.set(key, value);
  }
  dropEmpty(file, path);
}

function dropEmpty(file: SettingsFile, path: string[]): void {
  for (let length = path.length; length > 0; length--) {
    const left = at(file, path.slice(0, length));
    if (left && typeof left === 'object' && Object.keys(left).length === 0) file.set(path.slice(0, length), undefined);
  }
}

function isThere(file: SettingsFile, setting: ProjectSetting): boolean {
  return 'entries' in setting ? placesOf(file, setting).length > 0 : at(file, setting.path) !== undefined;
}

/** Returns whether it was there, and went. */
function remove(file: SettingsFile, setting: ProjectSetting): boolean {
  const { path } = setting;
  if (!isThere(file, setting) || setting.isNeeded?.(file.settings)) return false;
  const paths = 'entries' in setting ? placesOf(file, setting).map((place) => [...path, place]) : [path];
  for (const each of paths) file.set(each, undefined);
  dropEmpty(file, path);
  return true;
}

/** The first file that has any of them, with whatever value. What others may need says nothing of this plugin. */
export function findSettings(root: string, settings: ProjectSetting[]): string | undefined {
  return settings.find((setting) => !setting.isNeeded && isThere(openSettings(root, setting.file), setting))?.file;
}

export function hasSettings(root: string, settings: ProjectSetting[]): boolean {
  return settings.length > 0 && settings.every((setting) => has(openSettings(root, setting.file), setting));
}

/** Returns the files that changed. None does unless all can. */
export function changeSettings(root: string, wanted: ProjectSetting[], unwanted: ProjectSetting[]): string[] {
  const names = new Set([...wanted, ...unwanted].map(({ file }) => file));
  const files = new Map([...names].map((name) => [name, openSettings(root, name)]));
  const keyOf = (setting: ProjectSetting): string =>
    JSON.stringify([setting.file, setting.path, 'entries' in setting && setting.entries]);
  const kept = new Set(wanted.map(keyOf));
  for (const setting of wanted) add(files.get(setting.file)!, setting);
  const stale = unwanted.filter((setting) => !kept.has(keyOf(setting)));
  const removed = stale.filter((setting) => !setting.isNeeded && remove(files.get(setting.file)!, setting));
  // Where the plugin never was, what it would share is the team's own. A setting comes before those that need it.
  const shared = removed.length > 0 ? stale.filter(({ isNeeded }) => isNeeded).toReversed() : [];
  for (const setting of shared) remove(files.get(setting.file)!, setting);
  return [...files].flatMap(([name, file]) => (file.save() ? name : []));
}
