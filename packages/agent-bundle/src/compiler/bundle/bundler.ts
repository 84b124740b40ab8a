import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import type { Files } from '@agent-bundle/hosts';
import { type Compiler, type Configuration, type Module, rspack, type Stats } from '@rspack/core';
import { createScratch } from '../../scratch.ts';
import type { Report } from '../diagnostics.ts';
import { reportCompileErrors } from './errors.ts';
import { entryFile, rendererConfig } from './renderer.ts';
import { keepAuthorLines } from './source-map.ts';

/** `development` skips the steps that look at the whole bundle, so that a save costs only its own module. */
export type BundleMode = 'production' | 'development';

export interface RendererBundle {
  /** The built file, for the compiler to load. There is none if the resolver could not read the project's files. */
  path?: string;
  /** By their path in the artifact. */
  files: Files;
  /** Every module compiled. */
  compiled: boolean;
}

export interface Bundler {
  /**
   * Bundles a project's code. A module that does not compile is reported, and throws if loaded. `standIns` is code to
   * use in place of files, by their path in the project.
   */
  bundle(entry: string, report: Report, standIns?: Record<string, string>): Promise<RendererBundle>;
  /** Names the files that have changed or gone since the last bundle. It keeps all others. */
  invalidate(changed: Iterable<string>, removed: Iterable<string>): void;
  /** What the last bundle read, and what it looked for in vain. */
  inputs(): { files: string[]; missing: string[] };
  close(): Promise<void>;
}

/** Rspack is incremental only in this mode. The bundle still gets React's production build, and no unused module. */
function forDevelopment(config: Configuration, root: string): Configuration {
  const isLibrary = (file = ''): boolean =>
    file !== '' && (!file.startsWith(root + sep) || file.includes('node_modules'));
  // In a file of their own, which a save need not write, hash or map again.
  const libraries = {
    name: 'libraries',
    chunks: 'all' as const,
    enforce: true,
    test: (module: Module) => isLibrary(module.nameForCondition()),
  };
  return {
    ...config,
    mode: 'development',
    devtool: false,
    optimization: {
      ...config.optimization,
      nodeEnv: 'production',
      sideEffects: true,
      usedExports: true,
      splitChunks: { cacheGroups: { libraries } },
    },
    plugins: [
      ...config.plugins!,
      new rspack.SourceMapDevToolPlugin({
        include: 'renderer.cjs',
        filename: '[file].map',
        moduleFilenameTemplate: config.output!.devtoolModuleFilenameTemplate,
        append: false,
        columns: false,
        noSources: true,
      }),
    ],
  };
}

export function openBundler(root: string, mode: BundleMode): Bundler {
  const { path: folder, remove } = createScratch();
  let warm: { compiler: Compiler; setGenerated(modules: Record<string, string>): void } | undefined;
  let stats: Stats | undefined;
  let [changed, removed] = [new Set<string>(), new Set<string>()];

  function start(generated: Record<string, string>): NonNullable<typeof warm> {
    const config = rendererConfig(root, folder);
    const virtual = new rspack.experiments.VirtualModulesPlugin(generated);
    config.plugins!.push(virtual);
    return {
      compiler: rspack(mode === 'development' ? forDevelopment(config, root) : config),
      setGenerated(next) {
        for (const [file, code] of Object.entries(next)) {
          if (code === generated[file]) continue;
          virtual.writeModule(file, code);
          changed.add(join(root, file));
        }
        generated = next;
      },
    };
  }

  async function stop(): Promise<void> {
    const compiler = warm?.compiler;
    warm = undefined;
    await new Promise((resolve) => (compiler ? compiler.close(resolve) : resolve(undefined)));
  }

  return {
    async bundle(entry, report, standIns) {
      // The resolver reads its path aliases once.
      if ([changed, removed].some((files) => files.has(join(root, 'tsconfig.json')))) await stop();
      const generated = { ...standIns, ...packageWithoutBom(root), [entryFile]: entry };
      const { compiler, setGenerated } = (warm ??= start(generated));
      setGenerated(generated);
      const changes = { modifiedFiles: changed, removedFiles: removed };
      [changed, removed] = [new Set(), new Set()];
      stats = await promisify<Stats>((done) => compiler.run(done as never, changes))();
      return readBundle(stats, root, folder, report);
    },
    invalidate(changedFiles, removedFiles) {
      for (const file of changedFiles) changed.add(file);
      for (const file of removedFiles) removed.add(file);
    },
    inputs: () => ({
      files: [...(stats?.compilation.fileDependencies ?? [])].filter((file) => file !== join(root, entryFile)),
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

function readBundle(stats: Stats, root: string, folder: string, report: Report): RendererBundle {
  const { errors = [], assets = [] } = stats.toJson({ all: false, errors: true, assets: true, cachedAssets: true });
  reportCompileErrors(errors, root, report);
  const fullMap = stats.compilation.getAsset('renderer.cjs.map');
  if (!fullMap) return { files: {}, compiled: false };
  const path = join(folder, 'renderer.cjs');
  const map = keepAuthorLines(fullMap.source.source().toString());
  writeFileSync(`${path}.map`, map);
  const names = new Set([...assets.map(({ name }) => name), 'renderer.cjs.map']);
  const files = [...names].map((name) => [`runtime/${name}`, readFileSync(join(folder, name))]);
  return { path, files: Object.fromEntries(files), compiled: errors.length === 0 };
}
