import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removePath } from '@agent-bundle/runtime/platform';
import { onExit } from 'signal-exit';

export interface Scratch {
  /** Its real path. */
  path: string;
  remove(): void;
}

/** A temporary folder that goes with the process, even when a signal, a closed pipe or a crash ends that. */
export function createScratch(): Scratch {
  const path = realpathSync.native(mkdtempSync(join(tmpdir(), 'agent-bundle-')));
  const erase = (): void => removePath(path);
  const forget = onExit(erase);
  return { path, remove: () => (forget(), erase()) };
}
