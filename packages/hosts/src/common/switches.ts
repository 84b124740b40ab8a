import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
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
    return { file, settings: existsSync(file) ? fieldsOf(parse(readFileSync(file, 'utf8').trimStart())) : {} };
  } catch {
    return { file, settings: {} };
  }
}

export function valueAt({ settings }: Layer, ...path: string[]): unknown {
  return path.reduce<unknown>((value, key) => fieldsOf(value)[key], settings);
}

/** The layer whose value counts, of layers that rise in rank. */
export function deciding(layers: Layer[], ...path: string[]): Layer | undefined {
  return layers.findLast((layer) => valueAt(layer, ...path) !== undefined);
}

export function offInFile(setting: string, file: string): SwitchedOff {
  return { cause: `${setting} is set in ${file}.`, fix: `Remove it from ${file}.` };
}

/** A path, and each folder above it. */
export function ancestorsOf(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...ancestorsOf(dirname(path))];
}
