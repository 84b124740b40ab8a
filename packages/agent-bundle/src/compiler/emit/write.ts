import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  statSync,
} from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';
import { type Files, hostNames, isBuiltIn } from '@agent-bundle/hosts';
import { readManifest, runtimeFiles } from '@agent-bundle/runtime/host';
import {
  clearingWay,
  fileVersion,
  messageOf,
  nameKey,
  removeAtOnce,
  removeFile,
  removePath,
  system,
  unlessInUse,
} from '@agent-bundle/runtime/platform';
import { isRunnable, writeFiles } from '../../write-files.ts';
import type { Report } from '../diagnostics.ts';

export const artifactFolder = 'artifact';

/** Lists what the build put in a target's folder. Nothing else there is ever replaced or removed. */
const receiptFile = '.generated.json';

/** Holds the files that a build replaced while they were in use. */
const binFolder = '.agent-bundle/replaced';

/** Each target's files. */
export type Artifact = Record<string, Files>;

/** Brings `artifact/` up to date. All files are staged before the first is moved, so a failure (`false`) changes nothing. */
export function writeArtifact(root: string, artifact: Artifact, report: Report): boolean {
  const [base, bin] = [join(root, artifactFolder), join(root, binFolder)];
  let staging: string | undefined;
  try {
    const foreign = Object.entries(artifact).flatMap(([target, files]) => findForeign(root, target, files) ?? []);
    const cause = 'The build did not make this, so it will not replace it.';
    for (const file of foreign) report('output-refused', { file, cause, fix: 'Move it away.' });
    if (foreign.length > 0) return false;
    mkdirSync(base, { recursive: true });
    staging = mkdtempSync(join(base, '.staging-'));
    const { writes, leftovers } = pendingChanges(root, artifact, isCurrent);
    const places = Object.keys(writes).map((file) => join(root, file));
    writeFiles(staging, Object.fromEntries(Object.values(writes).entries()));
    // Where case is ignored, a file that was only respelled would go with its old name.
    const written = new Set(Object.keys(writes).map(nameKey));
    const isRespelled = (file: string): boolean => written.has(nameKey(file));
    for (const file of leftovers.filter(isRespelled)) removeLeftover(join(root, file), base, bin);
    for (const place of places) mkdirSync(dirname(place), { recursive: true });
    for (const [index, place] of places.entries()) {
      const staged = join(staging, String(index));
      clearingWay(place, bin, () => renameSync(staged, place));
    }
    for (const file of leftovers) if (!isRespelled(file)) removeLeftover(join(root, file), base, bin);
    unlessInUse(() => removeAtOnce(bin));
    return true;
  } catch (error) {
    const fix = 'Make the folder writable, and close any program that holds its files. Then build again.';
    report('output-refused', { file: artifactFolder, cause: messageOf(error), fix });
    return false;
  } finally {
    if (staging) removePath(staging);
  }
}

/** How `artifact/` differs from `artifact`, by path in the project. */
export function pendingChanges(
  root: string,
  artifact: Artifact,
  isSame = hasContents,
): { writes: Files; leftovers: string[] } {
  const { writes, leftovers }: ReturnType<typeof pendingChanges> = { writes: {}, leftovers: [] };
  for (const target of new Set([...hostNames, ...outsideTargets(root), ...Object.keys(artifact)])) {
    const folder = posix.join(artifactFolder, target);
    const own = artifact[target];
    const files = own ? { [receiptFile]: receiptOf(own), ...own } : {};
    const gone = readReceipt(join(root, folder)).filter((path) => !(path in files));
    leftovers.push(...gone.map((path) => posix.join(folder, path)));
    for (const [path, contents] of Object.entries<Files[string]>(files)) {
      const isRespelled = gone.some((old) => nameKey(old) === nameKey(path));
      if (isRespelled || !isSame(join(root, folder, path), contents)) writes[posix.join(folder, path)] = contents;
    }
  }
  return { writes, leftovers };
}

/** The folders of `artifact/` that were built for hosts that are not built in. */
export function outsideTargets(root: string): string[] {
  const base = join(root, artifactFolder);
  return (existsSync(`${base}/`) ? readdirSync(base) : []).filter((name) => {
    try {
      // A copy that somebody keeps under another name is no target.
      return !isBuiltIn(name) && Object.hasOwn(readManifest(join(base, name)).hooks, name);
    } catch {
      return false;
    }
  });
}

/** What each file was last found to hold, so that a save need not read megabytes of libraries for each target. */
const found = new Map<string, { version: string; bytes: Uint8Array }>();

export function hasContents(file: string, contents: Files[string]): boolean {
  const version = fileVersion(file);
  if (!version) return false;
  const bytes = typeof contents === 'string' ? Buffer.from(contents) : contents;
  const known = found.get(file);
  if (Buffer.compare(known?.version === version ? known.bytes : readFileSync(file), bytes) !== 0) return false;
  found.set(file, { version, bytes });
  return true;
}

function isCurrent(file: string, contents: Files[string]): boolean {
  const lacksRunBit = (): boolean => system.hasFileModes && isRunnable(contents) && !(statSync(file).mode & 0o100);
  return hasContents(file, contents) && !lacksRunBit();
}

/** The file or folder of a target that is in the way, by its path in the project. */
function findForeign(root: string, target: string, files: Files): string | undefined {
  const place = posix.join(artifactFolder, target);
  const folder = join(root, place);
  if (!existsSync(folder)) return undefined;
  const made = new Set(readReceipt(folder).map(nameKey));
  if (made.size > 0) {
    const path = Object.keys(files).find((path) => !made.has(nameKey(path)) && existsSync(join(folder, path)));
    return path && posix.join(place, path);
  }
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.every((entry) => entry.isDirectory()) ? undefined : place;
}

export function isBetterSqliteFile(path: string): boolean {
  return path.includes(`${runtimeFiles.betterSqlite}/`);
}

/** Those that a target's folder holds, by their path in it. */
export function betterSqliteFilesIn(folder: string): string[] {
  const binaries = join(folder, runtimeFiles.betterSqlite);
  const names = existsSync(binaries) ? readdirSync(binaries) : [];
  return names.filter((file) => /\.(cjs|node)$/.test(file)).map((file) => `${runtimeFiles.betterSqlite}/${file}`);
}

/** It is the same on every machine, so it leaves out better-sqlite3, whose whole folder is the build's. */
function receiptOf(files: Files): string {
  return JSON.stringify([receiptFile, ...Object.keys(files).filter((path) => !isBetterSqliteFile(path))], null, 2);
}

/** Read by line, so that one with a merge conflict in it gives the files of both sides. */
function readReceipt(folder: string): string[] {
  const file = join(folder, receiptFile);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').match(/^ *".*"/gm) : null;
  const paths = (lines ?? []).map((line) => JSON.parse(line) as string);
  if (paths.length === 0) return [];
  return [...paths.filter((path) => join(folder, path).startsWith(folder + sep)), ...betterSqliteFilesIn(folder)];
}

/** Also removes the folders that this leaves empty, below `base`. */
function removeLeftover(file: string, base: string, bin: string): void {
  clearingWay(file, bin, () => removeFile(file));
  for (let folder = dirname(file); folder !== base && existsSync(folder); folder = dirname(folder)) {
    if (readdirSync(folder).length > 0) return;
    unlessInUse(() => rmdirSync(folder));
  }
}
