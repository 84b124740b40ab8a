import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';

/** No reader sees a part of the text. It is written to a draft beside the file, whose name ends in `~`. */
export function writeWhole(file: string, text: string, mode: number = 0o600): void {
  const draft = `${file}.${randomUUID()}~`;
  try {
    writeFileSync(draft, text, { mode });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
