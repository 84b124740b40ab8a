import { parse as parseToml } from 'smol-toml';
import { mapPair, type Pair } from './merge.ts';

type Requirement = [name: string, wanted: string];

/** A package that both sides changed, and what each now asks of it. Undefined means that it was removed. */
export interface PackageClash {
  name: string;
  wanted: Pair<string | undefined>;
}

const readers: [name: RegExp, read: (text: string) => Requirement[]][] = [
  [/(^|\/)package\.json$/, (text) => fromTables(JSON.parse(text))],
  [/(^|\/)(Cargo|pyproject)\.toml$/, (text) => fromTables(parseToml(text))],
  [/(^|\/)requirements[\w.-]*\.txt$/, (text) => text.split('\n').flatMap(fromPythonSpecifier)],
  [/(^|\/)go\.mod$/, (text) => [...text.matchAll(/^(?:require)?[ \t]+(\S+) (v\S+)/gm)].map(([, a, b]) => [a!, b!])],
];

const LOCKFILE =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb|go(\.work)?\.sum|packages\.lock\.json|Package\.resolved|\.terraform\.lock\.hcl|[^/]+\.lock(file)?)$/;

/** A file that a package manager writes, and nobody should merge by hand. */
export function isLockfile(path: string): boolean {
  return LOCKFILE.test(path);
}

export function isManifest(path: string): boolean {
  return readers.some(([name]) => name.test(path));
}

/** The packages that both sides changed, in different ways. Undefined when a version cannot be read. */
export function findPackageClashes(path: string, base: string, sides: Pair<string>): PackageClash[] | undefined {
  const [before, ours, theirs] = [base, ...sides].map((text) => readManifest(path, text));
  if (!before || !ours || !theirs) return undefined;
  return [...new Set([...ours.keys(), ...theirs.keys()])]
    .filter((name) => new Set([before, ours, theirs].map((packages) => packages.get(name))).size === 3)
    .map((name) => ({ name, wanted: mapPair([ours, theirs], (packages) => packages.get(name)) }));
}

/** What one side now asks of each package that it changed. Undefined when a version cannot be read. */
export function findPackageChanges(
  path: string,
  base: string,
  side: string,
): [name: string, wanted?: string][] | undefined {
  const [before, after] = mapPair([base, side], (text) => readManifest(path, text));
  if (!before || !after) return undefined;
  const names = [...new Set([...before.keys(), ...after.keys()])];
  return names.filter((name) => before.get(name) !== after.get(name)).map((name) => [name, after.get(name)]);
}

function readManifest(path: string, text: string): Map<string, string> | undefined {
  const [, read] = readers.find(([name]) => name.test(path))!;
  const packages = new Map<string, string>();
  try {
    for (const [name, wanted] of text ? read(text.replace(/^\uFEFF/, '')) : []) {
      packages.set(name, packages.has(name) ? `${packages.get(name)}, ${wanted}` : wanted);
    }
  } catch {
    // A manifest halfway through a series of edits often does not parse.
    return undefined;
  }
  return packages;
}

/** npm, Cargo and Python all list packages under keys such as `devDependencies`, at varying depths. */
function fromTables(value: unknown, inside = false): Requirement[] {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return inside ? value.flatMap((entry) => fromPythonSpecifier(String(entry))) : [];
  return Object.entries(value).flatMap(([key, entry]): Requirement[] => {
    if (!inside || Array.isArray(entry)) return fromTables(entry, inside || /dependenc(ies|y-groups)$/i.test(key));
    return [[key, typeof entry === 'string' ? entry : JSON.stringify(entry)]];
  });
}

function fromPythonSpecifier(line: string): Requirement[] {
  const [, name, wanted] = /^\s*([a-z\d][\w.-]*)(?![\w.+:-])([^#]*)/i.exec(line) ?? [];
  return name ? [[name.toLowerCase().replace(/[_.]/g, '-'), wanted!.trim() || '*']] : [];
}
