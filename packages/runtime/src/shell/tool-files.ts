// The files of a shell call, for a route that selects calls by their paths.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { FindShellFiles, ToolFile } from '../events/types.ts';
import { localPaths } from '../platform/paths/paths.ts';
import { expandPath } from './disk.ts';
import { readShell } from './read.ts';
import type { ShellFile } from './types.ts';

const maxEntries = 5000;

/** The nearest files below a folder, by their path from it. */
function filesBelow(folder: string): string[] {
  const [folders, files] = [[''], [] as string[]];
  for (const below of folders) {
    if (folders.length + files.length > maxEntries) break;
    try {
      for (const entry of readdirSync(join(folder, below), { withFileTypes: true })) {
        if (!entry.isDirectory()) files.push(below + entry.name);
        else if (!/^(\.git|node_modules)$/.test(entry.name)) folders.push(`${below}${entry.name}/`);
      }
    } catch {
      // It is no folder, or one that the command cannot read either.
    }
  }
  return files;
}

function toolFilesOf(file: ShellFile, cwd: string, isWanted: (file: ToolFile) => boolean): ToolFile[] {
  const { op, isGuess, isRecursive, picks } = file;
  const at = (path: string): ToolFile => ({ path, op, edits: [], via: 'shell' });
  const written = localPaths.resolve(cwd, file.path);
  if (localPaths.isRemote(written, cwd)) return [at(written)];
  const matches = expandPath(written);
  const paths = matches.length > 0 ? matches : isGuess && !existsSync(written) ? [] : [written];
  const inside = (isRecursive || picks ? paths : []).flatMap((folder) =>
    filesBelow(folder)
      .filter((below) => picks?.(below, 'file') ?? true)
      .map((below) => at(join(folder, below))),
  );
  return [...paths.map((path) => at(localPaths.trueSpelling(path, cwd))), ...inside.filter(isWanted)];
}

export const findShellFiles: FindShellFiles = ({ name, command }, cwd, isWanted) => {
  const { commands, gaps } = readShell(command, { cwd, shell: /^powershell$/i.test(name) ? 'both' : undefined });
  if (gaps.some(({ kind }) => kind === 'limit'))
    throw new Error('This command is too long or too deeply nested to tell which files it touches. Split it up.');
  const named = commands.flatMap(({ files, isRemote }) => (isRemote ? [] : files));
  const distinct = new Map(named.map((file) => [file.picks ? file : JSON.stringify(file), file]));
  const files = [...distinct.values()].flatMap((file) => toolFilesOf(file, cwd, isWanted));
  return [...new Map(files.map((file) => [`${file.op} ${file.path}`, file])).values()];
};
