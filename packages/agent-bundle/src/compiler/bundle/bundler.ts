import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import type { Files } from '@agent-bundle/hosts';
import { runtimeFiles } from '@agent-bundle/runtime/host';
import { removeFile } from '@agent-bundle/runtime/platform';
import { type Compiler, rspack, type Stats } from '@rspack/core';
import { librariesFile } from '../../programs/preload.ts';
import { createScratch } from '../../scratch.ts';
import { writeFiles } from '../../write-files.ts';
import type { Problem } from '../diagnostics.ts';
import { askFile } from './host-modules.ts';
import { compileProblems, fileOfError } from './errors.ts';
import { minifyLibraries } from './libraries.ts';
import { type BundleMode, entryFile, rendererConfig, rendererFile } from './renderer.ts';
import { openShipping, type Shipment } from './shipping/shipping.ts';
import { keepAuthorLines } from './source-map.ts';

export interface RendererBundle {
  /** The file at the bundler's `path` is new. It is not if the resolver could not read the project's files. */
  isBuilt: boolean;
  /** By their path in the artifact. Minifying them takes a while, in which the bundle may be loaded. */
  shippedFiles(): Promise<Files>;
  /** Every module compiled. */
  compiled: boolean;
  problems: Problem[];
  /** Each file with a compile error, though one problem may stand for several. */
  brokenFiles: string[];
  /** What the bundle could not hold. Its files are among the shipped ones. */
  shipment: Shipment;
}

export interface Bundler {
  /** Where each bundle is built. */
  path: string;
  /** A module that does not compile throws if loaded. `standIns` is code for files, by their path in the project. */
  bundle(entry: string, standIns?: Record<string, string>): Promise<RendererBundle>;
  /** Names the files that have changed or gone since the last bundle. It keeps all others. */
  invalidate(changed: Iterable<string>, removed: Iterable<string>): void;
  /** What the last bundle read, and what it looked for in vain. */
  inputs(): { files: string[]; missing: string[] };
  close(): Promise<void>;
}

type VirtualModules = InstanceType<typeof rspack.experiments.VirtualModulesPlugin>;

export function openBundler(root: string, mode: BundleMode): Bundler {
  const { path: folder, remove } = createScratch();
  let warm: { compiler: Compiler; virtual: VirtualModules; generated: Record<string, string> } | undefined;
  let stats: Stats | undefined;
  const shipping = openShipping(root, { folder: '.', isTaken });
  let shipment: Shipment | undefined;
  let [changed, removed] = [new Set<string>(), new Set<string>()];

  async function stop(): Promise<void> {
    const compiler = warm?.compiler;
    warm = undefined;
    if (compiler) await new Promise((resolve) => compiler.close(resolve));
  }

  async function run(generated: Record<string, string>): Promise<Stats> {
    const virtual = warm?.virtual ?? new rspack.experiments.VirtualModulesPlugin(generated);
    const compiler = warm?.compiler ?? rspack(shipping.configure(rendererConfig(root, folder, mode, virtual)));
    for (const [file, code] of Object.entries(generated)) {
      if (!warm || code === warm.generated[file]) continue;
      virtual.writeModule(file, code);
      changed.add(join(root, file));
    }
    warm = { compiler, virtual, generated };
    const changes = { modifiedFiles: changed, removedFiles: removed };
    [changed, removed] = [new Set(), new Set()];
    return promisify<Stats>((done) => compiler.run(done as never, changes))();
  }

  return {
    path: join(folder, rendererFile),
    async bundle(entry, standIns) {
      // The resolver reads its path aliases once.
      if ([changed, removed].some((files) => files.has(join(root, 'tsconfig.json')))) await stop();
      const generated: Record<string, string> = { ...standIns, ...packageWithoutBom(root), [entryFile]: entry };
      const before = shipment?.files ?? {};
      while (!(shipment = await shipping.review((stats = await run(generated))))) await stop();
      updateFolder(folder, before, shipment.files);
      return readBundle(stats, root, folder, shipment);
    },
    invalidate(changedFiles, removedFiles) {
      for (const file of changedFiles) changed.add(file);
      for (const file of removedFiles) removed.add(file);
    },
    inputs: () => ({
      files: [...(stats?.compilation.fileDependencies ?? []), ...(shipment?.inputs ?? [])].filter(
        (file) => ![entryFile, askFile].includes(relative(root, file)),
      ),
      missing: [...(stats?.compilation.missingDependencies ?? [])],
    }),
    close: () => stop().finally(remove),
  };
}

/** Rspack's resolver refuses a `package.json` that starts with a byte-order mark. */
function packageWithoutBom(root: string): Record<string, string> {
  const file = join(root, 'package.json');
  return existsSync(file) ? { 'package.json': new TextDecoder().decode(readFileSync(file)) } : {};
}

function isTaken(path: string): boolean {
  const isNamed = Object.values<string>(runtimeFiles).includes(`runtime/${path.split('/')[0]}`);
  return isNamed || path === librariesFile || /^(codec|waker-)[^/]*\.cjs$/.test(path);
}

/** The inspector loads the bundle with these files beside it. */
function updateFolder(folder: string, before: Files, after: Files): void {
  for (const path of Object.keys(before)) if (!(path in after)) removeFile(join(folder, path));
  writeFiles(folder, Object.fromEntries(Object.entries(after).filter(([path, bytes]) => before[path] !== bytes)));
}

function readBundle(stats: Stats, root: string, folder: string, shipment: Shipment): RendererBundle {
  const { errors = [], assets = [] } = stats.toJson({ all: false, errors: true, assets: true, cachedAssets: true });
  const [problems, brokenFiles] = [compileProblems(errors, root), errors.map(fileOfError)];
  const mapFile = `${rendererFile}.map`;
  const fullMap = stats.compilation.getAsset(mapFile);
  if (!fullMap)
    return { isBuilt: false, compiled: false, problems, brokenFiles, shipment, shippedFiles: async () => ({}) };
  writeFileSync(join(folder, mapFile), keepAuthorLines(fullMap.source.source().toString()));

  async function read(name: string): Promise<[string, Files[string]]> {
    const bytes = readFileSync(join(folder, name));
    const isMinified = name === librariesFile && stats.compilation.options.mode === 'production';
    return [`runtime/${name}`, isMinified ? await minifyLibraries(bytes.toString()) : bytes];
  }
  // The libraries come before the file that names them.
  const names = [...new Set([...assets.map(({ name }) => name), mapFile])].sort();
  const beside = Object.entries(shipment.files).map(([path, bytes]) => [`runtime/${path}`, bytes]);
  const shippedFiles = async (): Promise<Files> =>
    Object.fromEntries([...beside, ...(await Promise.all(names.map(read)))]);
  return { isBuilt: true, compiled: errors.length === 0, problems, brokenFiles, shipment, shippedFiles };
}
