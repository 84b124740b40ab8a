import { LRUCache } from 'lru-cache';
import { readImports } from '../domain/modules/imports.ts';
import { isModule } from '../domain/modules/links.ts';
import { originsOf, readReexports, type Reexport } from '../domain/modules/reexports.ts';
import type { Imports } from '../domain/topology.ts';
import { textOf } from '../domain/versions.ts';
import { readWorking } from '../git/files.ts';
import { createResolve } from './resolver.ts';

/** An index may pass on thousands of modules, and a file that takes it whole imports them all. */
const MAX_REEXPORTED_MODULES = 100;

/** What a file imports from its own worktree, directly or through the modules that pass a name on. */
export function resolveImports(root: string, path: string, text: string): Imports | undefined {
  const specifiers = readImports(path, text);
  if (!specifiers) return undefined;
  const resolve = createResolve(root);
  const links = new LRUCache<string, string[], [importer: string, specifier: string]>({
    max: 5000,
    memoMethod: (_key, _stale, { context }) => resolve(...context),
  });
  const modules = new LRUCache<string, Module>({ max: 5000, memoMethod: (module) => readModule(root, module) });
  const found = new Map<string, Set<string>>();

  function take(importer: string, specifier: string, name: string): void {
    for (const module of links.memo(`${importer}\0${specifier}`, { context: [importer, specifier] })) {
      const names = found.get(module) ?? new Set();
      if (names.has(name)) continue;
      const { source, reexports } = modules.memo(module);
      const origins = originsOf(reexports, name);
      const mayHold = name === '*' || name === 'default' || origins.length > 0 || source.includes(name);
      if (importer !== path && (!mayHold || found.size >= specifiers!.size + MAX_REEXPORTED_MODULES)) continue;
      found.set(module, names.add(name));
      for (const origin of origins) take(module, ...origin);
    }
  }

  for (const [specifier, names] of specifiers) for (const name of names) take(path, specifier, name);
  return [...found].map(([module, names]) => ({ path: module, names: [...names] }));
}

interface Module {
  source: string;
  reexports: Reexport[];
}

function readModule(root: string, path: string): Module {
  const source = (isModule(path) && textOf(readWorking(root, path))) || '';
  return { source, reexports: readReexports(path, source) };
}
