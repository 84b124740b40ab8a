// What a bundle cannot hold ships beside it, in a folder laid out as the project is. Node loads it from there.
// The bundle lies in that folder too, because some packages resolve a name from the file that calls them.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import { relativeName } from '@agent-bundle/runtime/platform';
import { type Compiler, type Configuration, rspack, type Stats, type StatsError } from '@rspack/core';
import type { Kind, Problem, Report } from '../../diagnostics.ts';
import { isInstalled, ownFolders } from '../../source.ts';
import { fileOfError } from '../errors.ts';
import { rawQuery, rewriting } from '../project-code.ts';
import { packPackages, resolverCode, resolverFile, type ShippedPackage } from './cargo.ts';
import type { Destination } from './destination.ts';
import { leaveToNode } from './externals.ts';
import { dependsOnPlace, type Imports, sortImports } from './imports.ts';
import { keepPlace } from './keep-place.ts';
import { namedPackages } from './named-packages.ts';
import { shipOwnFiles } from './own-files.ts';
import { readPackage } from './package-files.ts';
import { dependenciesOf, findPackage, findUp, isInside, layOut, packageJsonOf } from './packages.ts';
import { findPlaceUses, mayUsePlace, type PlacedModule } from './place-uses.ts';

export interface Shipment {
  /** By their path in the destination. */
  files: Files;
  packages: ShippedPackage[];
  /** The project's own among them, by their path in it. */
  ownFiles: string[];
  /** The files and manifests that it was made from. */
  inputs: string[];
  problems: [Kind, Problem][];
}

export interface Shipping {
  configure(base: Configuration): Configuration;
  /** What must ship with this bundle. Nothing if it has to be made again, with a new `configure`. */
  review(stats: Stats): Promise<Shipment | undefined>;
}

const placeFile = join(import.meta.dirname, 'place.js');

export function openShipping(root: string, destination: Destination): Shipping {
  const imports: Imports = new Map();
  const modules = new Map<string, PlacedModule>();
  // By their folders. The bundler no longer looks into a package that it leaves to Node, so these are kept.
  const [unbundled, relocated] = [new Set<string>(), new Set<string>()];
  const seen = new Map<string, Set<string>>();
  const isUnbundled = (file: string): boolean => [...unbundled].some((folder) => isInside(folder, file));
  let places = new Map<string, string>();

  /** The project, or else the package that a bundled file belongs to, and its folder in the destination. */
  function homeOf(file: string): { home: string; place: string } {
    const inPackage = [...relocated].find((folder) => isInside(folder, file));
    if (!inPackage && isInside(root, file)) return { home: root, place: '' };
    const home = inPackage ?? findUp(dirname(file), (folder) => !!packageJsonOf(folder).name) ?? dirname(file);
    return { home, place: `bundled/${packageJsonOf(home).name ?? 'unnamed'}` };
  }

  /** Hears of each own module as it is compiled, and gives it a place if it needs one. */
  function placeModule(bytes: Buffer, file: string): Buffer | string {
    imports.delete(file);
    modules.delete(file);
    const code = new TextDecoder().decode(bytes);
    const uses = mayUsePlace(code) ? findPlaceUses(code) : undefined;
    if (!uses || (uses.spots.length === 0 && !uses.loads)) return bytes;
    modules.set(file, { file, code, uses });
    const { home, place } = homeOf(file);
    const paths = [destination.placeOf?.(file) ?? posix.join(place, relativeName(home, file)), resolverFile];
    const fromBundle = paths.map((path) => JSON.stringify(posix.join(destination.folder, path)));
    return keepPlace(code, uses, `__placeOf(${fromBundle.join()})`);
  }

  function record(issuer: string, request: string, file: string): void {
    imports.set(issuer, (imports.get(issuer) ?? new Map()).set(request, file));
  }

  function recordImports(compiler: Compiler): void {
    compiler.hooks.normalModuleFactory.tap('shipping', ({ hooks }) => {
      hooks.afterResolve.tap('shipping', ({ contextInfo: { issuer }, request, createData }) => {
        const file = createData?.resource;
        if (file && file !== placeFile && !rawQuery.test(file)) record(issuer, request, file.replace(/\?.*/, ''));
      });
    });
  }

  /** The file that Node may load, though the bundler could not. */
  function culpritOf(error: StatsError): string {
    const file = join(root, fileOfError(error));
    const [, request = ''] = /export 'default' .* not found in '([^']*)'/.exec(error.message) ?? [];
    const target = imports.get(file)?.get(request);
    // Node gives every CommonJS package a default, and reads no `module` field.
    const json = packageJsonOf(findPackage(request, dirname(file))?.folder ?? root);
    const isCommonJs = error.message.includes('__esModule') || (json.module && !json.exports && json.type !== 'module');
    return target && isCommonJs ? target : file;
  }

  return {
    configure(base) {
      const installed = (file: string): boolean => /(^|\/)node_modules\//.test(relativeName(root, file));
      // This goes first, because each call from the bundler into JavaScript is slow.
      const notOurs = { not: ownFolders };
      const ownCode = {
        test: /\.[cm]?[jt]sx?$/,
        resourceQuery: { not: rawQuery },
        include: { and: [notOurs, [(file: string) => !installed(file), ...relocated]] },
        exclude: [placeFile, /\.agent-bundle\.[\w-]+\.js$/],
        enforce: 'post' as const,
        ...rewriting(placeModule),
      };
      const packageCode = { include: { and: [notOurs, installed] }, parser: { createRequire: true } };
      return {
        ...base,
        externals: places.size > 0 ? leaveToNode(root, places, record) : undefined,
        module: { ...base.module, rules: [...base.module!.rules!, ownCode, packageCode] },
        plugins: [...base.plugins!, recordImports, new rspack.ProvidePlugin({ __placeOf: [placeFile, 'placeOf'] })],
      };
    },

    async review(stats) {
      const problems: Shipment['problems'] = [];
      const report: Report = (kind, problem) => void problems.push([kind, problem]);
      const errors = stats.hasErrors() ? stats.toJson({ all: false, errors: true }).errors! : [];
      const broken = new Set(errors.map(culpritOf));
      const sorted = sortImports(
        root,
        imports,
        (file) => broken.has(file) || isUnbundled(file) || dependsOnPlace(file),
      );
      const relocatedBefore = relocated.size;
      for (const { folder } of sorted.relocated) relocated.add(folder);
      const imported = sorted.unbundled;
      for (const { folder } of imported) unbundled.add(folder);
      for (const [folder, names] of sorted.seen) seen.set(folder, new Set([...(seen.get(folder) ?? []), ...names]));
      if (relocated.size > relocatedBefore) return undefined;

      const isInUse = (file: string): boolean => stats.compilation.fileDependencies.has(file);
      const own = [...modules.values()].filter(({ file }) => !isUnbundled(file) && isInUse(file));
      const { packages: others = [] } = destination;
      if (own.length + imported.length + others.length + places.size === 0)
        return { files: {}, packages: [], ownFiles: [], inputs: [], problems };

      own.sort((a, b) => (a.file < b.file ? -1 : 1));
      const inUse = new Map([...imports].filter(([file]) => isInUse(file)));
      const bundle = { root, destination, imports: inUse, files: sorted.own, homeOf };
      const traced = await shipOwnFiles(own, bundle, report);
      const texts =
        imported.length > 0 ? [...sorted.own].filter(existsSync).map((file) => readFileSync(file, 'utf8')) : [];
      const named = namedPackages(root, own, texts, sorted.names, (file) => homeOf(file).home);
      const wanted = new Map([...imported, ...traced.packages, ...named, ...others].map((each) => [each.folder, each]));
      const roots = [...wanted.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
      const tree = layOut(roots, (each) => dependenciesOf(each, seen.get(each.folder)));

      const before = JSON.stringify([...places]);
      places = new Map(tree.toReversed().map(({ folder, place }) => [folder, `${destination.folder}/${place}`]));
      if (JSON.stringify([...places]) !== before) return undefined;

      const contents = new Map(tree.map(({ folder }) => [folder, readPackage(folder, report)]));
      const read = (folder: string): Record<string, Buffer> => contents.get(folder)!;
      const { files, packages } = packPackages(tree, { roots, imported }, read, report);
      Object.assign(files, traced.files);
      if (own.some(({ code }) => /import\.meta(?!\.(url|dirname|filename)\b)/.test(code)))
        files[resolverFile] = resolverCode;
      // A project's own rules would keep `node_modules`, `dist` and the like out of its repository.
      if (Object.keys(files).length > 0) files['.gitignore'] = '!*\n';
      const linked = tree.filter(({ folder }) => !isInstalled(folder));
      const inputs = [...traced.sources];
      inputs.push(...tree.map(({ folder }) => join(folder, 'package.json')));
      inputs.push(...linked.flatMap(({ folder }) => Object.keys(read(folder)).map((path) => join(folder, path))));
      const ownFiles = traced.sources
        .filter((file) => homeOf(file).home === root)
        .map((file) => relativeName(root, file));
      return { files, packages, ownFiles, inputs, problems };
    },
  };
}
