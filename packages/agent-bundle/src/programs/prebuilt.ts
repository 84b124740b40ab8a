import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The programs that are the same for every project, and so are bundled when this package is built.
 * The first three ship in plugins.
 */
export const programNames = ['client', 'dispatcher', 'mcp', 'inspector'] as const;

type ProgramName = (typeof programNames)[number];

export const prebuiltFolder = join(import.meta.dirname, 'prebuilt');

export function programFile(name: ProgramName): string {
  return join(prebuiltFolder, `${name}.cjs`);
}

export function readProgram(name: ProgramName): Uint8Array {
  return readFileSync(programFile(name));
}
