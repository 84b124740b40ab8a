import { appendFileSync, createReadStream, fstatSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { addAbortSignal, type Readable } from 'node:stream';
import { messageOf, problem } from '@agent-bundle/runtime/platform';
import type { TraceEntry } from '../trace/model.ts';
import { jsonLine } from './lines.ts';
import { readEntry } from './schema.ts';
import type { Source } from './source.ts';

const maxLineLength = 100_000;

/** Creates a file that only its owner can read, and gives the function that adds to it. */
export function createRecording(file: string): (entries: TraceEntry[]) => void {
  try {
    const descriptor = openSync(file, 'wx', 0o600);
    return (entries) => appendFileSync(descriptor, entries.map(jsonLine).join(''));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw problem('file-unusable', `${file} exists, and was left alone.`, 'Record to a new file.');
  }
}

/** A recording, as fast as it can be read. It is opened at once, so that a wrong name fails before anything starts. */
export function recordedSource(file: string): Source {
  const input = open(file);
  return async (sink, signal) => {
    sink.setStatus('replay');
    let number = 0;
    try {
      for await (const lines of lineBatches(addAbortSignal(signal, input))) {
        const entries: TraceEntry[] = [];
        try {
          for (const line of lines) {
            number++;
            if (line.length > maxLineLength) throw new Error('It is over the limit of 100,000 characters.');
            if (line.trim()) entries.push(readEntry(line.trim()));
          }
        } catch (error) {
          throw problem('file-unusable', `${file}:${number} is not an entry of a recording. ${messageOf(error)}`);
        } finally {
          await sink.take(entries);
        }
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  };
}

function open(file: string): Readable {
  const fd = openSync(file, 'r');
  const stats = fstatSync(fd);
  if (stats.isDirectory()) throw problem('file-unusable', `${file} is a folder, and not a recording.`);
  // A file stream would wait for a quiet pipe in a thread, which keeps the process from exiting.
  return stats.isFIFO() ? new Socket({ fd, writable: false }) : createReadStream(file, { fd });
}

/** The lines of each chunk. One that has passed the limit is given unfinished, so that it is never gathered whole. */
async function* lineBatches(input: Readable): AsyncGenerator<string[]> {
  let rest = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const lines = (rest + chunk).split('\n');
    rest = lines.at(-1)!.length > maxLineLength ? '' : lines.pop()!;
    yield lines;
  }
  yield [rest];
}
