import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Configuration, rspack, type RuleSetRule } from '@rspack/core';
import { isCrlfText, withoutCarriageReturns } from '../content/line-ends.ts';
import { ownFolders, syntaxOf } from '../source.ts';
import type { Rewrite } from './rewrite-loader.ts';
import { nodeBundleConfig } from './rspack.ts';

const runtimeFolder = dirname(createRequire(import.meta.url).resolve('@agent-bundle/runtime'));

/** The packages of which there is one copy, whatever the project has installed: ours, and the runtime's React. */
export const sharedPackage = /^(@agent-bundle\/(runtime|markdown|hosts)|react)(\/|$)/;

/** The folder from which such a package is resolved. */
export function ownerOf(request: string): string {
  return request.startsWith('react') ? runtimeFolder : import.meta.dirname;
}

/**
 * Flight asks of every object whether it is a `FormData`, and merely naming that global makes Node load its whole
 * `fetch` stack: 30 ms and 10 MB for each renderer. No document holds one.
 */
const noWebTypes = { simplify: false, globals: { typeofs: { FormData: 'undefined', ReadableStream: 'undefined' } } };
const flightWithoutWebTypes: RuleSetRule = {
  test: /react-server-dom-webpack-server\.node\.production\.js$/,
  loader: 'builtin:swc-loader',
  options: { jsc: { target: 'es2023', transform: { optimizer: noWebTypes } } },
};

/** Libraries get their production builds through a fixed NODE_ENV. Spelled this way, the author's stays the real one. */
const realNodeEnv = 'globalThis.process.env.NODE_ENV';
const optimizer = {
  globals: { envs: [], vars: { 'process.env.NODE_ENV': realNodeEnv, "process.env['NODE_ENV']": realNodeEnv } },
  simplify: false,
};

/** `import text from './note.txt?raw'` gives a file's text, whatever its kind. `?gzip` gives its bytes. */
export const rawQuery = /\?(raw|gzip)$/;
export const rawText: RuleSetRule = {
  resourceQuery: rawQuery,
  type: 'javascript/auto',
  loader: join(import.meta.dirname, 'raw-loader.js'),
};

export function rewriting(rewrite: Rewrite): RuleSetRule {
  return { loader: join(import.meta.dirname, 'rewrite-loader.js'), options: { rewrite } };
}

/** So that a module is the same in every checkout. SWC keeps a CR in `String.raw` and in a JSX attribute. */
function withLineFeeds(bytes: Buffer): Buffer {
  return isCrlfText(bytes) ? withoutCarriageReturns(bytes) : bytes;
}

function compile(test: RegExp, example: string): RuleSetRule {
  const jsc = syntaxOf(example);
  return {
    test,
    resourceQuery: { not: rawQuery },
    loader: 'builtin:swc-loader',
    options: { jsc: { ...jsc, transform: { ...jsc.transform, optimizer } } },
    type: 'javascript/auto',
    resolve: { fullySpecified: false },
  };
}

/** How a project's code is compiled and resolved, for its renderer and its skills' scripts alike. */
export function projectCodeConfig(root: string, outputFolder: string): Configuration {
  const base = nodeBundleConfig(outputFolder);
  const tsconfig = join(root, 'tsconfig.json');
  return {
    ...base,
    context: root,
    optimization: { ...base.optimization, emitOnErrors: true },
    resolve: {
      extensions: ['.ts', '.tsx', '.js', '.jsx', '.json'],
      extensionAlias: { '.js': ['.js', '.ts', '.tsx'], '.jsx': ['.jsx', '.tsx'], '.mjs': ['.mjs', '.mts'] },
      tsConfig: existsSync(tsconfig) ? tsconfig : undefined,
    },
    module: {
      // A file that a URL names ships as it is.
      // Without `eager`, Rspack panics at an import of `./rules/${name}.ts`.
      parser: { javascript: { exportsPresence: 'error', url: false, dynamicImportMode: 'eager' } },
      rules: [
        { enforce: 'pre', exclude: [/node_modules/, ...ownFolders], ...rewriting(withLineFeeds) },
        compile(/\.[cm]?ts$/, '.ts'),
        compile(/\.tsx$/, '.tsx'),
        { ...compile(/\.([cm]?js|jsx)$/, '.jsx'), include: join(root, 'src') },
        flightWithoutWebTypes,
        rawText,
      ],
    },
    plugins: [
      new rspack.NormalModuleReplacementPlugin(sharedPackage, (data) => void (data.context = ownerOf(data.request))),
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
