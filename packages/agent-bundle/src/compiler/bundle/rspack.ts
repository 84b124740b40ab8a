import { type Configuration, rspack, type RspackPluginInstance, type Stats } from '@rspack/core';

export function minimizer(files?: { exclude: string }): RspackPluginInstance {
  return new rspack.SwcJsMinimizerRspackPlugin({
    ...files,
    // Code reads the names of classes, as in `this.name = new.target.name`.
    minimizerOptions: {
      compress: { passes: 1, keep_classnames: true },
      mangle: { keep_classnames: true },
      format: { comments: 'some' },
    },
  });
}

/** One self-contained CommonJS file per entry, with the same bytes wherever it is built. */
export function nodeBundleConfig(outputFolder: string): Configuration {
  return {
    mode: 'production',
    target: 'node20',
    devtool: false,
    output: {
      // Without a name, Rspack reads one from package.json and fails on a BOM.
      uniqueName: 'plugin',
      path: outputFolder,
      filename: '[name].cjs',
      asyncChunks: false,
      strictModuleErrorHandling: true,
    },
    node: { __dirname: false, __filename: false },
    optimization: {
      // The default ids are hashes of paths, which differ between installs.
      moduleIds: 'natural',
      chunkIds: 'natural',
      minimizer: [minimizer()],
    },
    performance: false,
  };
}

export function runRspack(config: Configuration): Promise<Stats> {
  return new Promise((resolve, reject) => {
    const compiler = rspack(config);
    compiler.run((error, stats) => compiler.close(() => (stats ? resolve(stats) : reject(error))));
  });
}
