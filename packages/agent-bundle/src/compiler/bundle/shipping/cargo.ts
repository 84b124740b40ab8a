import { posix } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import { nativeCodeFile, whyUnportable } from '@agent-bundle/runtime/platform';
import { nodeAbiOf, platformsOf } from '../../../binaries.ts';
import { maxMegabytes } from '../../content/files.ts';
import type { Report } from '../../diagnostics.ts';
import { isCompiledOnInstall } from './package-files.ts';
import { type Package, packageJsonOf, type PlacedPackage, withNeeds } from './packages.ts';

/** A package that ships whole, with all that it needs. */
export interface ShippedPackage {
  name: string;
  version: string | undefined;
  bytes: number;
  files: number;
  /** Where its native code runs, if it has any: `linux-x64`, or with the one Node ABI that it suits, `linux-x64-115`. */
  platforms: string[];
}

type Read = (folder: string) => Record<string, Buffer>;

/** Only a real ES module can ask Node where an import would lead. */
export const resolverFile = 'node_modules/resolver.mjs';
export const resolverCode = 'export const { resolve } = import.meta;\n';

/** The files of the packages in `tree`, and what each of its `roots` costs. The bundle loads those that are `imported`. */
export function packPackages(
  tree: PlacedPackage[],
  { roots, imported }: Record<'roots' | 'imported', Package[]>,
  read: Read,
  report: Report,
): { files: Files; packages: ShippedPackage[] } {
  const placed = (wanted: Package): PlacedPackage => tree.find(({ folder }) => folder === wanted.folder)!;
  for (const each of tree) checkFiles(each.name, read(each.folder), report);
  for (const each of imported) checkCompiled(placed(each), read, report);
  const packages = roots.map((root) => describe(placed(root), read));
  const entries = tree.flatMap(({ place, folder }) =>
    Object.entries(read(folder)).map(([path, bytes]) => [posix.join(place, path), bytes]),
  );
  const native = packages
    .filter(({ platforms }) => platforms.length > 0)
    .map(({ name, platforms }) => [name, platforms]);
  if (native.length > 0) entries.push([nativeCodeFile, JSON.stringify(Object.fromEntries(native))]);
  return { files: Object.fromEntries(entries), packages };
}

function describe(root: PlacedPackage, read: Read): ShippedPackage {
  const files = withNeeds(root).flatMap(({ folder }) => Object.entries(read(folder)));
  const platforms = files.flatMap(([path, bytes]) => {
    const abi = path.endsWith('.node') ? nodeAbiOf(bytes) : undefined;
    return platformsOf(bytes).map((platform) => (abi ? `${platform}-${abi}` : platform));
  });
  return {
    name: root.name,
    version: packageJsonOf(root.folder).version,
    bytes: files.reduce((sum, [, { length }]) => sum + length, 0),
    files: files.length,
    // One addon that suits a single ABI ties the whole package to it.
    platforms: [...new Set(platforms)]
      .filter((each) => !platforms.some((other) => other.startsWith(`${each}-`)))
      .sort(),
  };
}

function checkFiles(name: string, files: Record<string, Buffer>, report: Report): void {
  const refuse = (cause: string): void =>
    report('package-unshippable', { file: 'package.json', cause, fix: 'Use another package, or another version.' });
  for (const [path, { length }] of Object.entries(files)) {
    const reason = path.split('/').map(whyUnportable).find(Boolean);
    if (reason) refuse(`The plugin would hold ${name}/${path}, and ${reason}.`);
    if (length > maxMegabytes * 1e6) refuse(`${name}/${path} is over ${maxMegabytes} MB, which git hosts refuse.`);
  }
}

/** An addon whose install script never ran loads well, and fails when it is first used. */
function checkCompiled(root: PlacedPackage, read: Read, report: Report): void {
  const required = new Set([root]);
  for (const each of required) {
    const { name, folder, needs } = each;
    const { dependencies = {}, optionalDependencies = {} } = packageJsonOf(folder);
    for (const need of needs) if (need.name in dependencies && !(need.name in optionalDependencies)) required.add(need);
    const paths = withNeeds(each).flatMap((one) => Object.keys(read(one.folder)));
    if (!isCompiledOnInstall(folder) || paths.some((path) => path.endsWith('.node'))) continue;
    const fix = `Run "npm rebuild ${name}", or "pnpm approve-builds".`;
    report('package-unshippable', { file: 'package.json', cause: `The addon of ${name} has not been compiled.`, fix });
  }
}
