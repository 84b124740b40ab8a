import { resolve } from 'node:path';

/** What one `tsconfig.json` gave. */
export interface Findings {
  /** As `tsc` prints them. */
  errors: string[];
  /** Whether it has read a file. */
  has(file: string): Promise<boolean>;
}

/** A TypeScript that stays loaded. It writes no file, and reads a referenced project from its source. */
export interface Checker {
  /** The configs that this one names under `references`. */
  references(config: string): Promise<string[]>;
  check(config: string): Promise<Findings>;
  close(): unknown;
}

/** A reference names a config, or its folder. */
export function configAt(path: string): string {
  return resolve(path, path.endsWith('.json') ? '' : 'tsconfig.json');
}
