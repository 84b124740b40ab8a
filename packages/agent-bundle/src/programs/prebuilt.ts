import { join } from 'node:path';
import { moduleEntryName } from '../compiler/bundle/host-modules.ts';

/**
 * The programs that are the same for every project, and so are bundled when this package is built.
 * All but the last ship in plugins.
 */
export const programNames = ['client', 'connect', 'dispatcher', 'mcp', 'inspector'] as const;

export const prebuiltFolder = join(import.meta.dirname, 'prebuilt');

export function programFile(name: (typeof programNames)[number]): string {
  return join(prebuiltFolder, `${name}.cjs`);
}

/** The bundled `module` of a built-in host. */
export function hostModuleFile(host: string): string {
  return join(prebuiltFolder, `${moduleEntryName(host)}.cjs`);
}
