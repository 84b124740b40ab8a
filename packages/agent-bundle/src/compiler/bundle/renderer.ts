import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Files } from '@agent-bundle/hosts';
import { type Configuration, rspack, type RuleSetRule, type StatsError } from '@rspack/core';
import type { Report } from '../diagnostics.ts';
import { syntaxOf } from '../source.ts';
import { nodeBundleConfig, runRspack } from './rspack.ts';
import { keepAuthorLines } from './source-map.ts';

export interface RendererBundle {
  /** The built file, for the compiler to load. */
  path: string;
  /** By their path in the artifact. */
  files: Files;
  /** Every module compiled. */
  compiled: boolean;
}

const entryFile = '.agent-bundle.entry.js';
const runtimeFolder = dirname(createRequire(import.meta.url).resolve('@agent-bundle/runtime'));

/** Bundles a project's code into `outputFolder`. A module that does not compile is reported, and throws if loaded. */
export async function bundleRenderer(
  root: string,
  entry: string,
  outputFolder: string,
  report: Report,
): Promise<RendererBundle> {
  const stats = await runRspack(rendererConfig(root, entry, outputFolder));
  const { errors = [], assets = [] } = stats.toJson({ all: false, errors: true, assets: true, relatedAssets: true });
  for (const error of errors) reportCompileError(error, report);

  const path = join(outputFolder, 'renderer.cjs');
  writeFileSync(`${path}.map`, keepAuthorLines(readFileSync(`${path}.map`, 'utf8')));
  const names = new Set([...assets.map(({ name }) => name), 'renderer.cjs.map']);
  const files = [...names].map((name) => [`runtime/${name}`, readFileSync(join(outputFolder, name))]);
  return { path, files: Object.fromEntries(files), compiled: errors.length === 0 };
}

function rendererConfig(root: string, entry: string, outputFolder: string): Configuration {
  const base = nodeBundleConfig(outputFolder);
  const tsconfig = join(root, 'tsconfig.json');
  const compile = (test: RegExp, example: string): RuleSetRule => ({
    test,
    loader: 'builtin:swc-loader',
    options: { jsc: syntaxOf(example) },
    type: 'javascript/auto',
    resolve: { fullySpecified: false },
  });
  return {
    ...base,
    context: root,
    entry: { renderer: `./${entryFile}` },
    devtool: 'hidden-nosources-source-map',
    output: {
      ...base.output,
      library: { type: 'commonjs2' },
      devtoolModuleFilenameTemplate: ({ absoluteResourcePath }) => relative(root, absoluteResourcePath),
    },
    optimization: { ...base.optimization, emitOnErrors: true },
    resolve: {
      conditionNames: ['react-server', '...'],
      extensions: ['.ts', '.tsx', '.js', '.jsx', '.json'],
      extensionAlias: { '.js': ['.js', '.ts', '.tsx'], '.jsx': ['.jsx', '.tsx'], '.mjs': ['.mjs', '.mts'] },
      tsConfig: existsSync(tsconfig) ? tsconfig : undefined,
    },
    module: {
      parser: { javascript: { exportsPresence: 'error' } },
      rules: [
        compile(/\.[cm]?ts$/, '.ts'),
        compile(/\.tsx$/, '.tsx'),
        { ...compile(/\.jsx?$/, '.jsx'), include: join(root, 'src') },
      ],
    },
    plugins: [
      new rspack.experiments.VirtualModulesPlugin({ [entryFile]: entry }),
      // One copy each, whatever the project has installed: the runtime that this compiler speaks to, and its React.
      resolveFrom(/^@agent-bundle\/runtime(\/|$)/, import.meta.dirname),
      resolveFrom(/^react(\/|$)/, runtimeFolder),
      // By default these become the source file's path on the machine that built it.
      new rspack.DefinePlugin({
        'import.meta.url': '__bundleUrl',
        'import.meta.filename': '__filename',
        'import.meta.dirname': '__dirname',
      }),
      // Outside every module, because one that calls `createRequire(import.meta.url)` has its own `require`.
      new rspack.BannerPlugin({
        raw: true,
        banner: "const __bundleUrl = require('node:url').pathToFileURL(__filename).href;",
      }),
    ],
  };
}

function resolveFrom(request: RegExp, folder: string): InstanceType<typeof rspack.NormalModuleReplacementPlugin> {
  return new rspack.NormalModuleReplacementPlugin(request, (data) => void (data.context = folder));
}

function reportCompileError({ message, moduleName, loc }: StatsError, report: Report): void {
  const text = stripVTControlCharacters(message);
  const [, line] = /,-\[(?:.*:)?(\d+):\d+\]/.exec(text) ?? /^(\d+):/.exec(loc ?? '') ?? [];
  report('compile-failed', {
    file: moduleName?.replace(/^\.\//, '').replace(/ \+ \d+ modules$/, '') ?? 'src',
    line: line ? Number(line) : undefined,
    cause: text.trim(),
    fix: text.includes("Can't resolve") ? 'Correct the import, or install the package.' : 'Correct the code.',
  });
}
