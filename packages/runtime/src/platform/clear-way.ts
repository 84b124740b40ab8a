import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { mayBeHeldOpen, movePath, onceClosed } from './open-files.ts';

/**
 * Runs a step that replaces or removes `file`. Windows refuses that for as long as the file is in use, but lets it be
 * moved. So it then goes into `bin`, a folder of the same drive.
 */
export function clearingWay(file: string, bin: string, step: () => void, platform: string = process.platform): void {
  try {
    return step();
  } catch (error) {
    if (!mayBeHeldOpen(error, platform)) throw error;
  }
  mkdirSync(bin, { recursive: true });
  if (existsSync(file)) movePath(file, join(bin, randomUUID()));
  onceClosed(step, platform);
}

/** Runs a step that only tidies up, and so can wait for another time. */
export function unlessInUse(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!mayBeHeldOpen(error)) throw error;
  }
}
