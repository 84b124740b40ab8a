import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { sharedPackage } from '../project-code.ts';
import type { PlacedModule } from './place-uses.ts';
import { findPackage, type Package, packageJsonOf } from './packages.ts';

/** A project lists these for the framework's sake. */
const forFramework = /^(better-sqlite3|zod)$/;

/**
 * The project's dependencies that may be loaded by name, though no bundle has `imported` them. `texts` is the code that
 * may hand such a name to a shipped package, as one names a transport to a logger.
 */
export function namedPackages(
  root: string,
  modules: PlacedModule[],
  texts: string[],
  imported: Set<string>,
  homeOf: (file: string) => string,
): Package[] {
  const { dependencies, optionalDependencies } = packageJsonOf(root);
  const loadsAnyName = modules.some(({ uses }) => uses.loadsAnyName);
  const isQuoted = (name: string): boolean =>
    texts.some((text) => ["'", '"', '`'].some((quote) => text.includes(quote + name + quote)));
  const unimported = Object.keys({ ...dependencies, ...optionalDependencies })
    .filter((name) => !imported.has(name) && (isQuoted(name) || (loadsAnyName && !forFramework.test(name))))
    .flatMap((name) => findPackage(name, root) ?? []);

  const inStrings = modules
    .filter(({ uses }) => uses.loads)
    .flatMap(({ file, uses }) => {
      const json = packageJsonOf(homeOf(file));
      const declared = { ...json.dependencies, ...json.optionalDependencies, ...json.devDependencies };
      const found = uses.strings.flatMap((text) => findPackage(text, dirname(file)) ?? []);
      // A word such as "debug" may name a package by chance, and "debug/index.js" hardly.
      return found.filter(({ name }) => name in declared || uses.strings.some((text) => text.startsWith(`${name}/`)));
    });
  return [...unimported, ...inStrings].filter(isShippable);
}

/** The installed packages that a file which is not bundled imports or requires. */
export function packagesImportedBy(file: string): Package[] {
  const requests = readFileSync(file, 'utf8').matchAll(/\b(?:from|import|require|resolve)\s*\(?\s*['"`]([^'"`\s]+)/g);
  return [...requests].flatMap(([, request]) => findPackage(request!, dirname(file)) ?? []).filter(isShippable);
}

function isShippable({ name }: Package): boolean {
  return name !== 'agent-bundle' && !sharedPackage.test(name);
}
