import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileVersion, relativeName } from '@agent-bundle/runtime/platform';
import { isInstalled } from '../../source.ts';
import { sharedPackage } from '../project-code.ts';
import { withoutPlainRequires } from './made-require.ts';
import { findPackage, isInside, type Package } from './packages.ts';
import { findPlaceUses, mayUsePlace } from './place-uses.ts';

/** What each file imports: by request, the file that the bundler found. Entries, and the files that a pattern matches, are under ''. */
export type Imports = Map<string, Map<string, string>>;

export interface SortedImports {
  /** The project's modules, and those of packages that only a bundler can load. */
  own: Set<string>;
  /** Those packages, if they depend on their place. */
  relocated: Package[];
  /** The packages that own code imports, and that cannot be bundled. */
  unbundled: Package[];
  /** The names of all that it imports. */
  names: Set<string>;
  /** By a package's folder, the names that it was seen to import, which it may not have declared. */
  seen: Map<string, Set<string>>;
}

/** The package into which an import leads. A relative path or an alias leads into none, unless it is installed. */
export function packageOf(root: string, issuer: string, request: string, file: string): Package | undefined {
  const named = findPackage(request, dirname(issuer));
  return named && named.folder !== root && isInside(named.folder, file) ? named : installedPackageOf(root, file);
}

function installedPackageOf(root: string, file: string): Package | undefined {
  const [path, name] = /^(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)(?=\/)/.exec(relativeName(root, file)) ?? [];
  return path && name ? { name, folder: join(root, path) } : undefined;
}

/** A package is bundled only if none of the files that it loads `isBound` to its place. */
export function sortImports(root: string, imports: Imports, isBound: (file: string) => boolean): SortedImports {
  const own = new Set([...(imports.get('')?.values() ?? [])].filter((file) => !installedPackageOf(root, file)));
  const sorted: SortedImports = { own, relocated: [], unbundled: [], names: new Set(), seen: new Map() };
  const importsOf = (file: string): [string, string][] =>
    [...(imports.get(file) ?? [])].filter(([request]) => !sharedPackage.test(request));
  const isForBundler = (file: string): boolean =>
    /\.([cm]?ts|[jt]sx)$/.test(file) || [...(imports.get(file)?.keys() ?? [])].some((each) => sharedPackage.test(each));

  function reach(entry: string): string[] {
    const files = new Set([entry]);
    for (const file of files) for (const [, next] of importsOf(file)) files.add(next);
    return [...files];
  }

  function noteSeen(files: string[]): void {
    for (const file of files) {
      const folder = installedPackageOf(root, file)?.folder;
      const names = importsOf(file).flatMap(([request]) => findPackage(request, dirname(file))?.name ?? []);
      if (folder) sorted.seen.set(folder, new Set([...(sorted.seen.get(folder) ?? []), ...names]));
    }
  }

  const judged = new Set<string>();
  for (const issuer of own) {
    for (const [request, file] of importsOf(issuer)) {
      const target = packageOf(root, issuer, request, file);
      if (!target || isInside(target.folder, issuer)) own.add(file);
      else if (judged.size < judged.add(file).size) {
        sorted.names.add(target.name);
        const files = reach(file);
        if (!files.some(isBound)) continue;
        if (files.some(isForBundler)) {
          own.add(file);
          sorted.relocated.push(target);
        } else {
          sorted.unbundled.push(target);
          noteSeen(files);
        }
      }
    }
  }
  return sorted;
}

const answers = new Map<string, { version: string; answer: boolean }>();

/** Parsing a larger file takes longer than shipping it. */
const maxParsedLength = 1e6;

/** Whether a package's file would behave otherwise in a bundle. */
export function dependsOnPlace(file: string): boolean {
  const version = fileVersion(file);
  if (!version || file.endsWith('.json')) return false;
  if (answers.get(file)?.version !== version) answers.set(file, { version, answer: usesPlace(file) });
  return answers.get(file)!.answer;
}

function usesPlace(file: string): boolean {
  const code = readFileSync(file, 'utf8');
  if (!mayUsePlace(code)) return false;
  if (code.length > maxParsedLength) return true;
  const uses = findPlaceUses(isInstalled(file) ? withoutPlainRequires(code) : code);
  return !uses || uses.spots.length > 0 || uses.loads || uses.isDoubtful;
}
