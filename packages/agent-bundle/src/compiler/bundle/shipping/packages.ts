import { existsSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, join, posix, relative, sep } from 'node:path';
import { readLayer } from '@agent-bundle/hosts';

export interface Package {
  /** As it is imported, which for an alias is not its own name. */
  name: string;
  /** Its real path. */
  folder: string;
}

type Versions = Record<string, string>;

export interface PackageJson {
  name?: string;
  version?: string;
  type?: string;
  module?: string;
  exports?: unknown;
  dependencies?: Versions;
  devDependencies?: Versions;
  optionalDependencies?: Versions;
  peerDependencies?: Versions;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

/** A malformed one reads as empty. The project's own is reported with its config, and any other by the bundler. */
export function packageJsonOf(folder: string): PackageJson {
  return readLayer(join(folder, 'package.json')).settings;
}

/** The nearest folder at or above this one that passes. */
export function findUp(folder: string, passes: (folder: string) => boolean): string | undefined {
  if (passes(folder)) return folder;
  return dirname(folder) === folder ? undefined : findUp(dirname(folder), passes);
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** The package that a request names, if it is installed. Node's resolver would also accept a global install. */
export function findPackage(request: string, from: string): Package | undefined {
  const [name] = /^(@[\w.~-]+\/)?\w[\w.~-]*(?=[/?]|$)/.exec(request) ?? [];
  if (!name || isBuiltin(request)) return undefined;
  const home = findUp(from, (folder) => existsSync(join(folder, 'node_modules', name)));
  return home === undefined ? undefined : { name, folder: realpathSync(join(home, 'node_modules', name)) };
}

/** Packages depend on these only to be compiled or installed. */
const forInstalling = /^(@types\/.*|prebuild-install|node-addon-api|nan|node-gyp|cmake-js)$/;

/** The installed packages that this one may load. An optional peer counts only among those that it was `seen` to. */
export function dependenciesOf({ folder }: Package, seen: Iterable<string> = []): Package[] {
  const { dependencies, optionalDependencies, peerDependencies = {}, peerDependenciesMeta } = packageJsonOf(folder);
  const peers = Object.keys(peerDependencies).filter((name) => !peerDependenciesMeta?.[name]?.optional);
  const declared = [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers];
  const names = new Set([...declared.filter((name) => !forInstalling.test(name)), ...seen]);
  // With the slash, a package such as `punycode` is not taken for Node's own.
  return [...names].sort().flatMap((name) => findPackage(`${name}/`, folder) ?? []);
}

export interface PlacedPackage extends Package {
  /** Its folder among the shipped files. */
  place: string;
  needs: PlacedPackage[];
}

/**
 * Gives these packages, and all that they need, places in which Node finds the right version from each. There are no
 * links, and the result is the same however they were installed.
 */
export function layOut(roots: Package[], needsOf: (each: Package) => Package[]): PlacedPackage[] {
  const placed = new Map<string, PlacedPackage>();
  const placeIn = (home: string, name: string): string => posix.join(home, 'node_modules', name);

  function add(wanted: Package, from: string): PlacedPackage {
    const homes = from.split('/').map((_, index, names) => names.slice(0, names.length - index).join('/'));
    const visible = [...homes, ''].map((home) => placed.get(placeIn(home, wanted.name))).find(Boolean);
    if (visible?.folder === wanted.folder) return visible;
    // Versions that need each other in a ring would nest for ever.
    const outer = homes.map((home) => placed.get(home)).filter((each) => each?.folder === wanted.folder);
    if (outer.length > 1) return outer[0]!;
    const place = placeIn(visible ? from : '', wanted.name);
    return placed.set(place, { ...wanted, place, needs: [] }).get(place)!;
  }

  // A second version that the bundle itself loads gets a home of its own.
  for (const [index, root] of roots.entries()) add(root, `versions/${index}`);
  for (const each of placed.values()) each.needs = needsOf(each).map((wanted) => add(wanted, each.place));
  return [...placed.values()];
}

/** It, and all that it needs. */
export function withNeeds(root: PlacedPackage): PlacedPackage[] {
  const all = new Set([root]);
  for (const { needs } of all) for (const each of needs) all.add(each);
  return [...all];
}
