import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { movePath } from './open-files.ts';
import { removeFile } from './trees.ts';

/** No reader sees a part of the text. It is written to a draft beside the file, whose name ends in `~`. */
export function writeWhole(file: string, text: string, mode: number = 0o600): void {
  const draft = `${file}.${randomUUID()}~`;
  try {
    writeFileSync(draft, text, { mode });
    movePath(draft, file);
  } catch (error) {
    removeFile(draft);
    throw error;
  }
}
