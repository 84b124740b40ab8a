import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { pathWithin } from '@agent-bundle/runtime/paths';
import enhanced from 'enhanced-resolve';
import { LRUCache } from 'lru-cache';
import { textOf } from '../domain/versions.ts';
import { readWorking } from '../git/files.ts';
import { ask } from '../git/run.ts';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];

/** The paths in a worktree that a specifier in one of its files may stand for. */
export type Resolve = (importer: string, specifier: string) => string[];

/** It knows `tsconfig.json` paths and workspace packages, and remembers what it has read: make one for each use. */
export function createResolve(root: string): Resolve {
  const resolvers = [true, false].map(createResolver);

  function resolve(folder: string, specifier: string): string[] {
    for (const resolver of resolvers) {
      try {
        const path = pathWithin(root, resolver(join(root, folder), specifier) || '/');
        return path === undefined || /(^|\/)node_modules\//.test(path) ? [] : [path];
      } catch {
        // A new worktree often has no `node_modules`, where a `tsconfig.json` may look for the one that it extends.
      }
    }
    return [];
  }

  return (importer, specifier) => {
    const [, name, subpath = ''] = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/.exec(specifier) ?? [];
    const folder = name && packageFolders.memo(root).get(name);
    // A workspace package may not be linked yet, and its entry is often built from the source that agents edit.
    const inPackage = folder
      ? [specifier, `.${subpath}`, `./src${subpath}`].flatMap((way) => resolve(folder, way))
      : [];
    return [...new Set([...resolve(dirname(importer), specifier), ...inPackage])];
  };
}

function createResolver(tsconfig: boolean): ReturnType<typeof enhanced.create.sync> {
  return enhanced.create.sync({
    fileSystem: fs as enhanced.FileSystem,
    tsconfig,
    extensions: [...EXTENSIONS, '.d.ts'],
    extensionAlias: { '.js': ['.ts', '.tsx', '.js'], '.mjs': ['.mts', '.mjs'], '.cjs': ['.cts', '.cjs'] },
    conditionNames: ['source', 'import', 'require', 'node'],
  });
}

/** For each worktree, the folders of its packages by name. */
const packageFolders = new LRUCache<string, Map<string, string>>({
  max: 50,
  ttl: 60_000,
  memoMethod(root) {
    const manifests = String(ask(root, ['ls-files', '-z', '--', ':(glob)**/package.json']) ?? '').split('\0');
    return new Map(manifests.slice(0, -1).map((path) => [packageName(root, path), dirname(path)]));
  },
});

function packageName(root: string, manifest: string): string {
  try {
    return (JSON.parse(textOf(readWorking(root, manifest))!) as { name: string }).name;
  } catch {
    return '';
  }
}
