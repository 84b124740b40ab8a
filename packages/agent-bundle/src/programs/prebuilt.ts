import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The programs that are the same in every plugin. They are bundled when this package is built, not each project. */
export const programNames = ['client', 'dispatcher', 'mcp'] as const;

export const prebuiltFolder = join(import.meta.dirname, 'prebuilt');

export function readProgram(name: (typeof programNames)[number]): Uint8Array {
  return readFileSync(join(prebuiltFolder, `${name}.cjs`));
}
