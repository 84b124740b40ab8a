import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { copyPath } from '@agent-bundle/runtime/platform';
import { create as createTar } from 'tar';
import { createScratch } from '../scratch.ts';

type Ranges = Record<string, string>;

interface PackageJson {
  name: string;
  version: string;
  files: string[];
  dependencies?: Ranges;
  peerDependencies?: Ranges;
  devDependencies?: Ranges;
  scripts?: Ranges;
}

export interface Tarball {
  name: string;
  path: string;
  contents: Buffer;
}

export const ownFolder = join(import.meta.dirname, '../..');

function readPackage(folder: string): PackageJson {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as PackageJson;
}

/** Not through `exports`, which need not offer `package.json`. */
function locate(name: string, from: string): string {
  const folders = createRequire(join(from, 'package.json')).resolve.paths(name) ?? [];
  return realpathSync(folders.map((folder) => join(folder, name)).find((folder) => existsSync(folder)) ?? name);
}

export function installedVersion(name: string): string {
  return readPackage(locate(name, ownFolder)).version;
}

/** Packs the running agent-bundle and its sibling packages, from a checkout or from an install alike. */
export function packOwnPackages(): Tarball[] {
  const { peerDependencies = {} } = readPackage(ownFolder);
  const siblings = Object.keys(peerDependencies).filter((name) => name.startsWith('@agent-bundle/'));
  return [ownFolder, ...siblings.map((name) => locate(name, ownFolder))].map(pack);
}

function pack(folder: string): Tarball {
  const { devDependencies: _dev, scripts: _scripts, ...manifest } = readPackage(folder);
  for (const ranges of [manifest.dependencies ?? {}, manifest.peerDependencies ?? {}]) {
    for (const [name, range] of Object.entries(ranges)) {
      if (/^(workspace|catalog):/.test(range)) ranges[name] = readPackage(locate(name, folder)).version;
    }
  }
  const { path: cwd, remove } = createScratch();
  try {
    for (const path of manifest.files) copyPath(join(folder, path), join(cwd, 'package', path));
    writeFileSync(join(cwd, 'package/package.json'), JSON.stringify(manifest, null, 2));
    const file = `${manifest.name.replace('@', '').replace('/', '-')}-${manifest.version}.tgz`;
    createTar({ sync: true, gzip: true, portable: true, noMtime: true, cwd, file: join(cwd, file) }, ['package']);
    return { name: manifest.name, path: `vendor/${file}`, contents: readFileSync(join(cwd, file)) };
  } finally {
    remove();
  }
}
