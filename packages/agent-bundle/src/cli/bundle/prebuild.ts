// Bundles the command line, because loading its hundreds of modules one by one takes longer than a build.
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { minimizer, runRspack } from '../../compiler/bundle/rspack.ts';

const cliFolder = join(import.meta.dirname, '..');
const outputFolder = join(cliFolder, 'bundled');
const hostsFolder = dirname(fileURLToPath(import.meta.resolve('@agent-bundle/hosts')));

const stats = await runRspack({
  mode: 'production',
  target: 'node20',
  context: cliFolder,
  entry: './main.js',
  devtool: false,
  output: { path: outputFolder, filename: '[name].js', module: true },
  optimization: { minimizer: [minimizer()], chunkIds: 'natural' },
  performance: false,
  externalsType: 'module-import',
  externals: [
    // Each of these finds files of its own at run time.
    /^(@agent-bundle\/runtime\/(state\/sqlite|store\/shared)|@rspack\/core|@vercel\/nft|oxc-minify)$/,
    // Node would parse all of it twice to import it.
    { jiti: 'node-commonjs jiti' },
    // A project's components must meet the same copy of the language as the command that runs them.
    async ({ context, request }) => (context === cliFolder && request === './run.js' ? '../run.js' : undefined),
  ],
  module: {
    parser: { javascript: { importMeta: false, url: false, createRequire: false } },
    rules: [
      { include: join(cliFolder, '..'), loader: join(import.meta.dirname, 'keep-place.js'), options: { outputFolder } },
      { include: hostsFolder, loader: join(import.meta.dirname, 'keep-hosts-place.js'), options: { hostsFolder } },
    ],
  },
});
if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
