import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { type Fields, fieldsOf } from './fields.ts';

const chunkBytes = 128 * 1024;
/** A longer line is skipped. Node has no text of twice this size. */
const maxLineBytes = 256 * 2 ** 20;
const newline = 0x0a;

export interface Line {
  bytes: Buffer;
  /** Where it begins in the file. */
  offset: number;
}

/** The lines of a file before `end`, last first. A file that is not there yet has none. */
export function* linesBackward(file: string, end: number = Infinity): Generator<Line> {
  // To open a pipe would block the whole renderer.
  if (!existsSync(file) || !statSync(file).isFile()) return;
  const descriptor = openSync(file, 'r');
  try {
    /** What is read of a line whose beginning lies further back, last piece first. */
    let pieces: Buffer[] = [];
    for (let position = Math.min(end, fstatSync(descriptor).size); position > 0;) {
      let chunk = Buffer.allocUnsafe(Math.min(chunkBytes, position));
      position -= chunk.length;
      // The host has cut the file short meanwhile.
      if (readSync(descriptor, chunk, 0, chunk.length, position) < chunk.length) return;
      for (let at = chunk.lastIndexOf(newline); at >= 0 || position === 0; at = chunk.lastIndexOf(newline)) {
        const start = chunk.subarray(at + 1);
        const bytes = pieces.length === 0 ? start : Buffer.concat([start, ...pieces.reverse()]);
        pieces = [];
        if (bytes.length > 0 && bytes.length < maxLineBytes) yield { bytes, offset: position + at + 1 };
        if (at < 0) return;
        chunk = chunk.subarray(0, at);
      }
      if (pieces.length * chunkBytes <= maxLineBytes) pieces.push(chunk);
    }
  } finally {
    closeSync(descriptor);
  }
}

const utf8 = new TextDecoder();

/** A line that is half written, or is no JSON object, has no fields. */
export function parseLine({ bytes }: Line): Fields {
  try {
    return fieldsOf(JSON.parse(utf8.decode(bytes)));
  } catch {
    return {};
  }
}

/** The records of a JSON Lines file, last first. */
export function* recordsBackward(file: string): Generator<Fields> {
  for (const line of linesBackward(file)) yield parseLine(line);
}
