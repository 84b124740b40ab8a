import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import type { ProviderContext } from '@agent-bundle/runtime';
import { isRemote, programPath, resolvePath, withSlashes } from '@agent-bundle/runtime/paths';
import { globSync } from 'tinyglobby';
import type { Place, TextFile } from '../domain/place.ts';

const isWindows = process.platform === 'win32';

function realPath(path: string): string | undefined {
  if (isRemote(path, process.cwd())) return undefined;
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

function glob(pattern: string, cwd: string): string[] {
  // Anything longer, or with these characters, is a script or a query that happens to hold a star.
  if (!/[*?[]/.test(pattern) || /[\n(){}]/.test(pattern) || pattern.length > 1024) return [];
  // In a shell's default mode `**` is `*`, which also keeps this from walking a whole tree.
  const shallow = pattern.replaceAll(/\*+/g, '*');
  const whole = resolvePath(cwd, shallow);
  if (isRemote(whole, process.cwd())) return [];
  const options = { cwd, absolute: true, onlyFiles: false, expandDirectories: false, caseSensitiveMatch: !isWindows };
  return globSync(withSlashes(isAbsolute(shallow) ? whole : shallow), options);
}

/** What git prints, or undefined if it fails. */
function git(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(programPath('git'), args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
    windowsHide: true,
  });
  return status === 0 ? stdout : undefined;
}

function toLines(text = ''): string[] {
  return text.split(/\r?\n/).filter(Boolean);
}

function filesAt(revision: string, cwd: string): TextFile[] {
  if (!realPath(cwd)) return [];
  const listing = git(cwd, 'ls-tree', '-r', '-z', '--end-of-options', revision) ?? '';
  return Array.from(listing.matchAll(/\d+ blob (\w+)\t([^\0]+)/g), ([, id, path]) => ({
    path: join(cwd, path!),
    lines: () => toLines(git(cwd, 'cat-file', 'blob', id!)),
  }));
}

function filesBelow(folder: string, ignored: boolean): string[] {
  if (!realPath(`${folder}/`)) return [];
  const listing = ignored ? undefined : git(folder, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const ignore = ['**/.git/**', '**/node_modules/**'];
  const paths =
    listing?.split('\0').filter(Boolean) ??
    globSync('**', { cwd: folder, dot: true, ignore, followSymbolicLinks: false });
  return paths.map((path) => join(folder, path));
}

function linesOf(path: string): string[] {
  try {
    return toLines(readFileSync(path, 'utf8'));
  } catch {
    return [];
  }
}

export default function place({ event, workspace }: ProviderContext): Place {
  const real = (path: string): string => realPath(path) ?? path;
  return {
    cwd: real(event?.cwd ?? process.cwd()),
    project: workspace.available ? workspace.value.root : process.cwd(),
    home: real(homedir()),
    temporary: [tmpdir(), '/tmp', '/var/tmp'].map((folder) => real(resolve(folder))),
    hasPowerShell: isWindows || (event?.name === 'tool/before' && /^powershell$/i.test(event.tool.name)),
    realPath,
    glob,
    filesBelow,
    filesAt,
    linesOf,
  };
}
