import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { textOf } from '../common/fields.ts';
import { decodePercents, distinct, lessLikely, mayExist, type Reading, readingsOf } from '../common/readings.ts';
import { named, walk } from '../common/walk.ts';
import { editorFolders, plansFolder, type Workspace, workspaceFolders } from './workspace.ts';

/** Gemini CLI looks for a missing file in this many folders that git does not ignore. */
const hostSearchedFolders = 50;
/** This many leaves room for those that it does. */
const maxSearchedFolders = 5000;
/** A skill's folder joins the workspace when the skill is activated. */
const skillFolders = ['.gemini/skills', '.gemini/extensions', '.agents/skills'];

/** Most likely, Gemini CLI drops NULs and the "@" of a mention, and decodes "%2E" and the like. */
function readingsFrom(folder: string, written: string): Reading[] {
  const path = written.replaceAll('\0', '');
  const [mention] = /^@[^\\/]*/.exec(path) ?? [];
  const isLiteral = !mention || existsSync(resolve(folder, mention === '@' ? path : mention));
  const absolute = resolve(folder, isLiteral ? path : path.replace(/^@[\\/]*/, ''));
  return readingsOf(written, folder, resolve(decodePercents(absolute)));
}

/** The files that a tool's `file_path` may mean. */
export function locate(written: unknown, workspace: Workspace, alsoFrom: string[] = []): Reading[] {
  const path = textOf(written);
  const others = isAbsolute(path) ? [] : [...editorFolders(workspace), ...alsoFrom];
  const elsewhere = lessLikely(others.flatMap((folder) => readingsFrom(folder, path)));
  return distinct([...readingsFrom(workspace.cwd, path), ...elsewhere]);
}

/** In plan mode, a Markdown file goes to the plans folder. */
export function locateWritten(written: unknown, workspace: Workspace): Reading[] {
  const plans = /\.md\W*$/i.test(textOf(written)) ? plansFolder(workspace) : undefined;
  return locate(written, workspace, plans ? [plans] : []);
}

/** For a relative path that does not exist, `replace` takes a file of the workspace whose path ends in the same characters. */
export function locateReplaced(written: unknown, workspace: Workspace): Reading[] {
  const [path, direct] = [textOf(written), locateWritten(written, workspace)];
  if (isAbsolute(path)) return direct;
  // A NUL hides that a path is absolute, and then it is put after the directory.
  const joined = readingsFrom(workspace.cwd, join(workspace.cwd, path));
  const readings = distinct([...direct, ...(path.startsWith('\0') ? lessLikely(joined) : [])]);
  if (readings.every((reading) => mayExist(reading.path, workspace.cwd))) return readings;

  const bare = path.replaceAll('\0', '');
  const endings = [bare, bare.replace(/^@[\\/]*/, '')].map((ending) => ending.replaceAll('\\', '/'));
  const names = new Set([bare, ...endings].map((ending) => ending.slice(ending.lastIndexOf('/') + 1)));
  const found = searchedForMissing(path, workspace)
    .filter((file) => names.has(basename(file)))
    .filter((file) => endings.some((ending) => file.replaceAll('\\', '/').endsWith(ending)))
    .map((file) => readingsFrom(workspace.cwd, file));
  const [first = [], ...rest] = found;
  if (readings.length === 1 && found.length > 0) return distinct([...first, ...lessLikely(rest.flat())]);
  return distinct([...readings, ...lessLikely(found.flat())]);
}

function searchedForMissing(path: string, workspace: Workspace): string[] {
  const folders = workspaceFolders(workspace);
  const walks = folders?.map((folder) => walk(folder, maxSearchedFolders));
  if (!walks?.every(({ whole }) => whole)) {
    throw new Error(`There is no ${JSON.stringify(path)}, so Gemini CLI would guess a file. Give the whole path.`);
  }
  const unwalked = [
    ...walks.flatMap((each) => named('node_modules', each)),
    ...skillFolders.map((folder) => join(homedir(), folder)),
  ];
  return [...walks, ...unwalked.map((folder) => walk(folder, hostSearchedFolders))].flatMap(({ paths }) => paths);
}

/** The folders that a search covers. Without a `dir_path`, that is the whole workspace. */
export function locateSearched(written: unknown, workspace: Workspace): Reading[] {
  if (written) return readingsFrom(workspace.cwd, textOf(written));
  return (workspaceFolders(workspace) ?? [workspace.cwd]).flatMap((folder) => readingsFrom(folder, ''));
}
