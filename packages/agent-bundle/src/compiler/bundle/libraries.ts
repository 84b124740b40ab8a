import { isAbsolute } from 'node:path';
import { relativeName } from '@agent-bundle/runtime/platform';
import type { Module, OptimizationSplitChunksOptions } from '@rspack/core';
import { librariesFile } from '../../programs/preload.ts';

/** `path` leads from the project's root, unless it is on another drive. */
export function isLibraryPath(path: string): boolean {
  return isAbsolute(path) || path.split('/').some((name) => name === '..' || name === 'node_modules');
}

export function splitLibraries(root: string): OptimizationSplitChunksOptions {
  const isLibrary = (module: Module): boolean => {
    const file = module.nameForCondition();
    return !!file && isLibraryPath(relativeName(root, file));
  };
  return { cacheGroups: { libraries: { name: 'libraries', chunks: 'all', enforce: true, test: isLibrary } } };
}

/** Oxc takes a quarter of the time of Rspack's own minifier, on a thread of its own. */
export async function minifyLibraries(code: string): Promise<string> {
  const { minify } = await import('oxc-minify');
  // Code reads the names of classes, as in `this.name = new.target.name`.
  const keepNames = { class: true, function: false };
  const result = await minify(librariesFile, code, {
    // Further passes add a third to the time, and save 0.1% of the size.
    compress: { target: 'node20', maxIterations: 1, keepNames },
    mangle: { keepNames },
    // Node holds a file with one character past Latin-1 at two bytes for each.
    codegen: { asciiOnly: true, legalComments: 'eof' },
  });
  const [error] = result.errors.filter(({ severity }) => String(severity) === 'Error');
  if (error) throw new Error(`A library could not be minified: ${error.message}\n${error.codeframe ?? ''}`);
  return result.code;
}
