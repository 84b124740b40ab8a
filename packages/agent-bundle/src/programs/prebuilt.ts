import { join } from 'node:path';

/**
 * The programs that are the same for every project, and so are bundled when this package is built.
 * All but the last ship in plugins.
 */
export const programNames = [
  'client',
  'connect',
  'dispatcher',
  'mcp',
  'forms',
  'cli',
  'declared',
  'command-hooks',
  'waiter',
  'wakes',
  'service-keeper',
  'shell-files',
  'inspector',
] as const;

export const prebuiltFolder = join(import.meta.dirname, 'prebuilt');

export function programFile(name: (typeof programNames)[number]): string {
  return join(prebuiltFolder, `${name}.cjs`);
}

/** The name of the file that every built-in codec loads. */
export const sharedCodecCode = 'codecs';
