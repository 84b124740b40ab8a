import { withBuiltIn } from '@agent-bundle/hosts';
import { rspack } from '@rspack/core';
import { codecsModule, moduleEntries } from '../compiler/bundle/host-modules.ts';
import { nodeBundleConfig, runRspack } from '../compiler/bundle/rspack.ts';
import { prebuiltFolder, programNames } from './prebuilt.ts';

const { entry: modules, sources } = moduleEntries(withBuiltIn());
const entry = { ...Object.fromEntries(programNames.map((name) => [name, `./${name}.js`])), ...modules };
const plugins = [
  new rspack.experiments.VirtualModulesPlugin({ 'built-in-codecs.js': codecsModule(withBuiltIn()), ...sources }),
];
const stats = await runRspack({ ...nodeBundleConfig(prebuiltFolder), context: import.meta.dirname, entry, plugins });
if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
