import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Files, Host } from '@agent-bundle/hosts';
import { globSync } from 'tinyglobby';
import { nearest, type Report, suggest } from '../diagnostics.ts';
import { readFolder } from './files.ts';

/** Files that ship as they are. */
export interface Copy {
  /** The file or folder of the project. */
  source: string;
  /** By their path in the plugin. */
  files: Files;
  /** The only host that gets them. */
  only?: Host;
}

/** The project's folders that `readCopies` reads. */
export const copiedFolders = ['files', 'hooks', 'native'];

export function readCopies(root: string, report: Report, hosts: Host[]): Copy[] {
  const copies = [
    { source: 'files/', files: readFolder(root, 'files', report, true) },
    { source: 'hooks/', files: besideHooksFile(root, report) },
    ...globSync('*', { cwd: join(root, 'native'), onlyDirectories: true })
      .sort()
      .flatMap((folder) => nativeCopies(root, folder.slice(0, -1), report, hosts)),
  ];
  return copies.filter(({ files }) => Object.keys(files).length > 0);
}

/** Without a `hooks.json`, a folder of that name is something else, such as git's hooks. */
function besideHooksFile(root: string, report: Report): Files {
  if (!existsSync(join(root, 'hooks/hooks.json'))) return {};
  const { 'hooks.json': _read, ...others } = readFolder(root, 'hooks', report, true);
  return Object.fromEntries(Object.entries(others).map(([path, bytes]) => [`hooks/${path}`, bytes]));
}

/** One for each file or folder at the top, so that the summary names each thing that other hosts lack. */
function nativeCopies(root: string, name: string, report: Report, hosts: Host[]): Copy[] {
  const folder = `native/${name}`;
  const only = hosts.find((host) => host.name === name);
  if (!only) {
    const names = hosts.map((host) => host.name);
    // `native/` is also a usual home for an addon's source.
    if (nearest(name.replace(/-(code|cli)$/, ''), names))
      report('misplaced-file', { file: folder, cause: `"${name}" is not a host.`, fix: suggest(name, names) });
    return [];
  }
  const copies = new Map<string, Files>();
  for (const [path, bytes] of Object.entries(readFolder(root, folder, report, true))) {
    const source = `${folder}/${path.replace(/\/.*/s, '/')}`;
    copies.set(source, Object.assign(copies.get(source) ?? {}, { [path]: bytes }));
  }
  return [...copies].map(([source, files]) => ({ source, files, only }));
}
