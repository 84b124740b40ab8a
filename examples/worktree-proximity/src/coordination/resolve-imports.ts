import fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import enhanced from 'enhanced-resolve';
import { readImports } from '../domain/modules/imports.ts';
import type { Imports } from '../domain/topology.ts';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];

/** What a file imports from its own worktree, by way of `tsconfig.json` paths and linked packages too. */
export function resolveImports(root: string, path: string, text: string): Imports | undefined {
  const specifiers = readImports(path, text);
  if (!specifiers) return undefined;
  // A resolver remembers what it has read, and the files may have changed since the last one did.
  const resolvers = [true, false].map(createResolver);
  const found = new Map<string, string[]>();
  for (const [specifier, names] of specifiers) {
    const file = resolve(resolvers, dirname(join(root, path)), specifier);
    const module = file && relative(root, file);
    if (!module || /^\.\.\/|(^|\/)node_modules\//.test(module)) continue;
    found.set(module, [...(found.get(module) ?? []), ...names]);
  }
  return [...found].map(([module, names]) => ({ path: module, names }));
}

type Resolver = ReturnType<typeof enhanced.create.sync>;

function createResolver(tsconfig: boolean): Resolver {
  return enhanced.create.sync({
    fileSystem: fs as enhanced.FileSystem,
    tsconfig,
    extensions: [...EXTENSIONS, '.d.ts'],
    extensionAlias: { '.js': ['.ts', '.tsx', '.js'], '.mjs': ['.mts', '.mjs'], '.cjs': ['.cts', '.cjs'] },
    conditionNames: ['source', 'import', 'require', 'node'],
  });
}

function resolve(resolvers: Resolver[], folder: string, specifier: string): string | false {
  for (const resolver of resolvers) {
    try {
      return resolver(folder, specifier);
    } catch {
      // A new worktree often has no `node_modules`, where a `tsconfig.json` may look for the one that it extends.
    }
  }
  return false;
}
