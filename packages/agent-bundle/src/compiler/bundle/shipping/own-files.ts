import { existsSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import { relativeName } from '@agent-bundle/runtime/platform';
import { readFiles } from '../../content/files.ts';
import { refuser, type Report } from '../../diagnostics.ts';
import { builtPaths } from './built-paths.ts';
import type { Destination } from './destination.ts';
import type { Imports } from './imports.ts';
import { isInside, type Package, packageJsonOf } from './packages.ts';
import type { PlacedModule } from './place-uses.ts';
import { traceModule } from './trace.ts';

interface Bundle {
  root: string;
  destination: Destination;
  imports: Imports;
  /** Its own modules. */
  files: Set<string>;
  homeOf(file: string): { home: string; place: string };
}

interface OwnFiles {
  /** By their path in the destination. */
  files: Files;
  /** Where they were read. */
  sources: string[];
  packages: Package[];
}

const startsItself = /\b(Worker|fork)\((new URL\(|fileURLToPath\()?(import\.meta\.(url|filename)|__filename)\s*[,)]/;

/** The files that these modules read, and the packages that they have Node load. */
export async function shipOwnFiles(modules: PlacedModule[], bundle: Bundle, report: Report): Promise<OwnFiles> {
  const all: OwnFiles[] = [];
  for (const module of modules) all.push(await shipFor(module, bundle, report));
  const files: Files = Object.assign({}, ...all.map((each) => each.files));
  const sources = [...new Set(all.flatMap((each) => each.sources))].sort();
  for (const { home, place } of sources.filter((file) => /\.[jt]s$/.test(file)).map(bundle.homeOf)) {
    // Node reads from it whether a `.js` file is an ES module.
    const scope = posix.join(place, 'package.json');
    if (!bundle.destination.isTaken(scope))
      files[scope] ??= JSON.stringify({ type: packageJsonOf(home).type ?? 'commonjs' });
  }
  return { files, sources, packages: all.flatMap(({ packages }) => packages) };
}

async function shipFor(module: PlacedModule, bundle: Bundle, report: Report): Promise<OwnFiles> {
  const { root, destination, imports } = bundle;
  const { home, place } = bundle.homeOf(module.file);
  const refuse = refuser(report, 'file-unshippable', relativeName(root, module.file));
  const isInPlugin = (file: string): boolean => destination.placeOf?.(file) !== undefined;

  if (startsItself.test(module.code) && !isInPlugin(module.file)) {
    refuse('It starts its own file, which a bundle does not keep.', "Move the worker's code into a file of its own.");
    return { files: {}, sources: [], packages: [] };
  }
  const built = builtPaths(module, imports).filter((path) => existsSync(path) && !isInPlugin(path));
  if (home === root && built.some((path) => isInside(path, root))) {
    const cause =
      "It makes a path to the project's whole folder, and the build cannot tell which files are read there.";
    refuse(cause, `Write out the file or the subfolder, as in join(root, 'data', name).`);
    return { files: {}, sources: [], packages: [] };
  }
  const bundled = { requests: imports.get(module.file) ?? new Map(), files: bundle.files };
  const { packages, files: traced } = await traceModule(module, home, built, bundled);
  const sources = [...new Set(traced)].filter((file) => !isInPlugin(file));
  const stray = sources.find((file) => !isInside(home, file) || isInPlugin(module.file));
  if (stray) {
    const cause = `It reads ${relativeName(root, stray)}, which lies outside what is shipped with it.`;
    refuse(cause, 'Move that file nearer, or import it: "?raw" after its name gives its text.');
    return { files: {}, sources: [], packages };
  }

  const paths = sources.map((file) => relativeName(home, file));
  for (const path of paths.filter((each) => destination.isTaken(posix.join(place, each))))
    refuse(
      `It reads ${path}, and the plugin has another file by that name where it would ship.`,
      'Move it into a folder.',
    );
  const files: Files = readFiles(home, '.', paths, report);
  // A path such as `${__dirname}/../data` leads through the module's folder, which must then exist.
  const folder = dirname(module.file);
  if (module.uses.usesFolder && !isInPlugin(module.file) && !sources.some((file) => isInside(folder, file)))
    files[posix.join(relativeName(home, folder), '.gitkeep')] = '';
  const placed = Object.entries(files).map(([path, bytes]) => [posix.join(place, path), bytes]);
  return { files: Object.fromEntries(placed), sources, packages };
}
