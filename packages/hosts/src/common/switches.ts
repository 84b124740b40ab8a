import { readFileSync } from 'node:fs';
import stripJsonComments from 'strip-json-comments';
import type { SwitchedOff } from '../installer.ts';
import { type Fields, fieldsOf } from './fields.ts';

/** One of a host's settings files. */
export interface Layer {
  file: string;
  settings: Fields;
}

/** A file that is missing or unreadable sets nothing. The host itself complains of a malformed one. */
export function readLayer(file: string, parse: (text: string) => unknown = JSON.parse): Layer {
  try {
    return { file, settings: fieldsOf(parse(readFileSync(file, 'utf8').trimStart())) };
  } catch {
    return { file, settings: {} };
  }
}

/** For a host whose settings may have comments. */
export function readCommentedLayer(file: string): Layer {
  return readLayer(file, (text) => JSON.parse(stripJsonComments(text)));
}

export function valueAt({ settings }: Layer, ...path: string[]): unknown {
  return path.reduce<unknown>((value, key) => fieldsOf(value)[key], settings);
}

/** The value that counts, of layers that rise in rank, and the file that sets it. */
export function deciding(layers: Layer[], ...path: string[]): { file: string; value: unknown } | undefined {
  const layer = layers.findLast((each) => valueAt(each, ...path) !== undefined);
  return layer && { file: layer.file, value: valueAt(layer, ...path) };
}

export function offInFile(setting: string, file: string): SwitchedOff {
  return { cause: `${setting} is set in ${file}.`, fix: `Remove it from ${file}.` };
}
