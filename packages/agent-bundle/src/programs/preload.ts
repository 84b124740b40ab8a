import { dirname, join } from 'node:path';
import { fileVersion } from '@agent-bundle/runtime/platform';

/** Libraries are most of a bundle. In a file of their own, they need no source map, and a save leaves them alone. */
export const librariesFile = 'libraries.cjs';

/** Node's own `require`, which a bundler leaves alone. */
export function requireFrom(file: string): NodeJS.Require {
  return process.getBuiltinModule('node:module').createRequire(file);
}

/**
 * Compiles the libraries of a bundle that is being rebuilt, which runs none of their code.
 * Returns the function to call before the new bundle is loaded: it forgets them if they have changed.
 */
export function preloadLibraries(bundle: string): () => void {
  const file = join(dirname(bundle), librariesFile);
  const require = requireFrom(bundle);
  const loaded = fileVersion(file);
  try {
    require(file);
  } catch {
    return () => {}; // They are not built yet, or only half written.
  }
  const key = require.resolve(file);
  return () => void (fileVersion(file) === loaded || delete require.cache[key]);
}
