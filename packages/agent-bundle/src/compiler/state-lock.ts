import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonSchema } from '@agent-bundle/runtime/mcp';
import type { StateDefinition } from '@agent-bundle/runtime/state';

/** In the project's root and under version control, so that a fresh clone knows what earlier builds stored. */
export const stateLockFile = 'state.lock.json';

/** What users' stores may hold. */
export interface StateLock extends Pick<StateDefinition, 'id' | 'version' | 'lifetime'> {
  /** The initial state of this version's first build. */
  initial: unknown;
  /** The latest comes last. An earlier one stays if it has a field that was dropped since, which stores still hold. */
  schemas: JsonSchema[];
}

export function readStateLock(root: string): StateLock | Error | undefined {
  const file = join(root, stateLockFile);
  if (!existsSync(file)) return undefined;
  try {
    const lock = JSON.parse(new TextDecoder().decode(readFileSync(file))) as Partial<StateLock> | null;
    const isWhole =
      lock?.id && lock.lifetime && lock.initial && Number.isInteger(lock.version) && Array.isArray(lock.schemas);
    return isWhole ? (lock as StateLock) : new Error('Some of its fields are missing');
  } catch (error) {
    return error as Error;
  }
}
