import { withBuiltIn } from '@agent-bundle/hosts';
import { type Configuration, rspack } from '@rspack/core';
import { codecEntries, moduleEntries, wakerEntries } from '../compiler/bundle/host-modules.ts';
import { nodeBundleConfig, runRspack } from '../compiler/bundle/rspack.ts';
import { prebuiltFolder, programNames, sharedCodecCode } from './prebuilt.ts';

const { VirtualModulesPlugin } = rspack.experiments;
const base = { ...nodeBundleConfig(prebuiltFolder), context: import.meta.dirname };
const [modules, codecs] = [moduleEntries(withBuiltIn()), codecEntries(withBuiltIn())];
const wakers = wakerEntries(withBuiltIn());
const programs = {
  ...Object.fromEntries(programNames.map((name) => [name, `./${name}.js`])),
  'command-hooks': { import: './command-hooks.js', library: { type: 'commonjs2' } },
  forms: { import: './forms.js', library: { type: 'commonjs2' } },
  wakes: { import: './wakes.js', library: { type: 'commonjs2' } },
  'shell-files': { import: './shell-files.js', library: { type: 'commonjs2' } },
};
// A plugin ships the codecs of its own targets, and one copy of what codecs share.
const shared = { name: sharedCodecCode, chunks: 'all' as const, minChunks: 2, minSize: 0 };

const configs: Configuration[] = [
  {
    ...base,
    entry: { ...programs, ...modules.entry, ...wakers.entry },
    plugins: [new VirtualModulesPlugin({ ...modules.sources, ...wakers.sources })],
  },
  {
    ...base,
    entry: codecs.entry,
    output: { ...base.output, chunkFilename: '[name].cjs' },
    optimization: {
      ...base.optimization,
      splitChunks: { cacheGroups: { shared, default: false, defaultVendors: false } },
    },
    plugins: [new VirtualModulesPlugin(codecs.sources)],
  },
];
for (const stats of await Promise.all(configs.map(runRspack))) {
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
}
