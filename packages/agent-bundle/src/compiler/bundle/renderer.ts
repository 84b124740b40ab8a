import { relativeName } from '@agent-bundle/runtime/platform';
import { type Configuration, type Plugin, rspack } from '@rspack/core';
import { librariesFile } from '../../programs/preload.ts';
import { splitLibraries } from './libraries.ts';
import { projectCodeConfig } from './project-code.ts';
import { minimizer } from './rspack.ts';

/** `development` skips the steps that look at the whole bundle, so that a save costs only its own module. */
export type BundleMode = 'production' | 'development';

export const entryFile = '.agent-bundle.entry.js';
export const rendererFile = 'renderer.cjs';

/** Both modes get React's production build, and no unused module. Rspack is incremental only in `development`. */
export function rendererConfig(root: string, folder: string, mode: BundleMode, generated: Plugin): Configuration {
  const base = projectCodeConfig(root, folder);
  return {
    ...base,
    mode,
    entry: { renderer: `./${entryFile}` },
    output: { ...base.output, library: { type: 'commonjs2' } },
    resolve: { ...base.resolve, conditionNames: ['react-server', '...'] },
    optimization: {
      ...base.optimization,
      nodeEnv: 'production',
      sideEffects: true,
      usedExports: true,
      splitChunks: splitLibraries(root),
      minimizer: [minimizer({ exclude: librariesFile })],
    },
    plugins: [
      ...base.plugins!,
      generated,
      new rspack.SourceMapDevToolPlugin({
        include: rendererFile,
        filename: '[file].map',
        moduleFilenameTemplate: ({ absoluteResourcePath }) => relativeName(root, absoluteResourcePath),
        append: false,
        // Minified code has few lines.
        columns: mode === 'production',
        noSources: true,
      }),
    ],
  };
}
