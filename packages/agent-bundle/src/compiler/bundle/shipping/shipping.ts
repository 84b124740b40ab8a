// What a bundle cannot hold ships beside it, in a folder laid out as the project is. Node loads it from there.
// The bundle lies in that folder too, because some packages resolve a name from the file that calls them.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import { relativeName } from '@agent-bundle/runtime/platform';
import { type Compiler, type Configuration, rspack, type Stats, type StatsError } from '@rspack/core';
import { readFiles } from '../../content/files.ts';
import type { Kind, Problem, Report } from '../../diagnostics.ts';
import { isInstalled, ownFolders } from '../../source.ts';
import { fileOfError } from '../errors.ts';
import { rawQuery } from '../project-code.ts';
import { packPackages, resolverCode, resolverFile, type ShippedPackage } from './cargo.ts';
import { leaveToNode } from './externals.ts';
import { dependsOnPlace, type Imports, sortImports } from './imports.ts';
import { namedPackages } from './named-packages.ts';
import { type PlacedModule, traceModule } from './own-files.ts';
import { readPackage } from './package-files.ts';
import { dependenciesOf, findUp, isInside, layOut, type Package, packageJsonOf } from './packages.ts';
import type { PlaceOptions } from './place-loader.ts';

export interface Destination {
  /** The way from the bundle to the folder of shipped files. */
  folder: '.' | '..';
  /** Whether the plugin has a file of its own at this path there. */
  isTaken(path: string): boolean;
  /** Where in that folder a file of the project lies, if it is in the plugin anyway. */
  placeOf?(file: string): string | undefined;
  /** The packages that other code there loads. */
  packages?: Package[];
}

export interface Shipment {
  /** By their path in the destination. */
  files: Files;
  packages: ShippedPackage[];
  /** The files and manifests that it was made from. */
  inputs: string[];
  problems: [Kind, Problem][];
}

export interface Shipping {
  configure(base: Configuration): Configuration;
  /** What must ship with this bundle. Nothing if it has to be made again, with a new `configure`. */
  review(stats: Stats): Promise<Shipment | undefined>;
}

const placeModule = join(import.meta.dirname, 'place.js');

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

  const options: PlaceOptions = {
    onModule(file, found) {
      imports.delete(file);
      if (found) modules.set(file, { file, ...found });
      else modules.delete(file);
    },
    placeCode(file) {
      const { home, place } = homeOf(file);
      const paths = [destination.placeOf?.(file) ?? posix.join(place, relativeName(home, file)), resolverFile];
      return `__placeOf(${paths.map((path) => JSON.stringify(posix.join(destination.folder, path))).join()})`;
    },
  };

  function record(issuer: string, request: string, file: string): void {
    imports.set(issuer, (imports.get(issuer) ?? new Map()).set(request, file));
  }

  function recordImports(compiler: Compiler): void {
    compiler.hooks.normalModuleFactory.tap('shipping', ({ hooks }) => {
      hooks.afterResolve.tap('shipping', ({ contextInfo: { issuer }, request, createData }) => {
        const file = createData?.resource;
        if (file && file !== placeModule && !rawQuery.test(file)) record(issuer, request, file.replace(/\?.*/, ''));
      });
    });
  }

  /** The file that Node may load, though the bundler could not. */
  function culpritOf(error: StatsError): string {
    const file = join(root, fileOfError(error));
    const [, request = ''] = /export 'default' .* not found in '(.*)' .*__esModule/.exec(error.message) ?? [];
    return imports.get(file)?.get(request) ?? file;
  }

  /** The files that these modules read, and the packages that they have Node load. */
  async function traceOwn(
    own: PlacedModule[],
    bundledFiles: Set<string>,
    report: Report,
  ): Promise<[Files, string[], Package[]]> {
    const [files, inputs, packages]: [Files, string[], Package[]] = [{}, [], []];
    for (const module of own) {
      const { home, place } = homeOf(module.file);
      const bundled = { requests: imports.get(module.file) ?? new Map(), files: bundledFiles };
      const traced = await traceModule(module, home, bundled);
      packages.push(...traced.packages);
      const wanted = [...new Set(traced.files)].filter((file) => !destination.placeOf?.(file));
      const stray = wanted.find((file) => !isInside(home, file) || destination.placeOf?.(module.file));
      if (stray) {
        const cause = `It reads ${relativeName(root, stray)}, which lies outside what is shipped with it.`;
        const fix = 'Move that file nearer, or import it: "?raw" after its name gives its text.';
        report('file-unshippable', { file: relativeName(root, module.file), cause, fix });
        continue;
      }
      const paths = wanted.map((file) => relativeName(home, file));
      for (const path of paths.filter((each) => destination.isTaken(posix.join(place, each)))) {
        const cause = `It reads ${path}, and the plugin has another file by that name where it would ship.`;
        report('file-unshippable', { file: relativeName(root, module.file), cause, fix: 'Move it into a folder.' });
      }
      for (const [path, bytes] of Object.entries(readFiles(home, '.', paths, report)))
        files[posix.join(place, path)] = bytes;
      // Node reads from it whether a `.js` file is an ES module.
      const type = JSON.stringify({ type: packageJsonOf(home).type ?? 'commonjs' });
      const scope = posix.join(place, 'package.json');
      if (paths.some((path) => /\.[jt]s$/.test(path)) && !destination.isTaken(scope)) files[scope] ??= type;
      inputs.push(...wanted);
    }
    return [files, inputs, packages];
  }

  return {
    configure(base) {
      const installed = (file: string): boolean => /(^|\/)node_modules\//.test(relativeName(root, file));
      const keepPlace = {
        test: /\.[cm]?[jt]sx?$/,
        resourceQuery: { not: rawQuery },
        include: [(file: string) => !installed(file), ...relocated],
        exclude: [...ownFolders, placeModule, /\.agent-bundle\.[\w-]+\.js$/],
        enforce: 'post' as const,
        loader: join(import.meta.dirname, 'place-loader.js'),
        options,
      };
      return {
        ...base,
        externals: places.size > 0 ? leaveToNode(root, places, record) : undefined,
        module: { ...base.module, rules: [...base.module!.rules!, keepPlace] },
        plugins: [...base.plugins!, recordImports, new rspack.ProvidePlugin({ __placeOf: [placeModule, 'placeOf'] })],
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
        return { files: {}, packages: [], inputs: [], problems };

      own.sort((a, b) => (a.file < b.file ? -1 : 1));
      const [ownFiles, inputs, traced] = await traceOwn(own, sorted.own, report);
      const texts =
        imported.length > 0 ? [...sorted.own].filter(existsSync).map((file) => readFileSync(file, 'utf8')) : [];
      const named = namedPackages(root, own, texts, sorted.names, (file) => homeOf(file).home);
      const wanted = new Map([...imported, ...traced, ...named, ...others].map((each) => [each.folder, each]));
      const roots = [...wanted.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
      const tree = layOut(roots, (each) => dependenciesOf(each, seen.get(each.folder)));

      const before = JSON.stringify([...places]);
      places = new Map(tree.toReversed().map(({ folder, place }) => [folder, `${destination.folder}/${place}`]));
      if (JSON.stringify([...places]) !== before) return undefined;

      const contents = new Map(tree.map(({ folder }) => [folder, readPackage(folder, report)]));
      const read = (folder: string): Record<string, Buffer> => contents.get(folder)!;
      const { files, packages } = packPackages(tree, { roots, imported }, read, report);
      Object.assign(files, ownFiles);
      if (own.some(({ code }) => /import\.meta(?!\.(url|dirname|filename)\b)/.test(code)))
        files[resolverFile] = resolverCode;
      // A project's own rules would keep `node_modules`, `dist` and the like out of its repository.
      if (Object.keys(files).length > 0) files['.gitignore'] = '!*\n';
      const linked = tree.filter(({ folder }) => !isInstalled(folder));
      inputs.push(...tree.map(({ folder }) => join(folder, 'package.json')));
      inputs.push(...linked.flatMap(({ folder }) => Object.keys(read(folder)).map((path) => join(folder, path))));
      return { files, packages, inputs, problems };
    },
  };
}
