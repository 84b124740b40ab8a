import { nodeBundleConfig, runRspack } from '../compiler/bundle/rspack.ts';
import { prebuiltFolder, programNames } from './prebuilt.ts';

const entry = Object.fromEntries(programNames.map((name) => [name, `./${name}.js`]));
const stats = await runRspack({ ...nodeBundleConfig(prebuiltFolder), context: import.meta.dirname, entry });
if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
