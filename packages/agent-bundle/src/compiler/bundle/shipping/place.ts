// This is bundled into a plugin, where `import.meta` is the bundle's.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

type Import = (request: unknown, options?: ImportCallOptions) => Promise<unknown>;

/** What Node gives each module. */
interface Place {
  filename: string;
  dirname: string;
  meta: Pick<ImportMeta, 'url' | 'filename' | 'dirname' | 'resolve'>;
  require: NodeJS.Require;
  /** Makes the module's `import()` of the bundle's. */
  importWith(load: Import): Import;
}

const isRelative = (request: string): boolean => /^\.{0,2}\//.test(request);

/** Both paths lead from the bundle: to where the module's file would lie, and to a real module among the packages. */
export function placeOf(file: string, resolverFile: string): Place {
  const filename = join(import.meta.dirname, file);
  const url = pathToFileURL(filename).href;
  const nodeRequire = createRequire(filename);
  const resolve = (request: string): string =>
    isRelative(request)
      ? new URL(request, url).href
      : nodeRequire(join(import.meta.dirname, resolverFile)).resolve(request);
  const names = { filename, dirname: dirname(filename) };
  return {
    ...names,
    meta: { ...names, url, resolve },
    require: nodeRequire,
    importWith: (load) => (request, options) => {
      const name = String(request);
      // Node would take the drive of a Windows path for a protocol.
      if (/^([a-z]:[\\/]|\\\\)/i.test(name)) return load(pathToFileURL(name).href, options);
      return load(isRelative(name) ? resolve(name) : name, options);
    },
  };
}
