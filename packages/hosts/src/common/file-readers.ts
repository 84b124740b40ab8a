import type { Edit } from '@agent-bundle/runtime/host';
import type { Fields } from './fields.ts';
import { filesOf, filesRead, type Reading } from './readings.ts';
import type { FileReader } from './tools.ts';

/** Each makes the `files` of a tool from the keys under which its input has paths, or lists of paths. */
export interface FileReaders {
  reads(...keys: string[]): FileReader;
  writes(key: string, edits?: (input: Fields) => Edit[]): FileReader;
}

/** `locate` gives the files that the host may take a path to mean. */
export function fileReaders(locate: (path: string, cwd: string) => Reading[]): FileReaders {
  return {
    reads:
      (...keys) =>
      (input, cwd) =>
        filesRead(pathsAt(input, keys).flatMap((path) => locate(path, cwd))),
    writes: (key, edits) => (input, cwd) =>
      pathsAt(input, [key]).flatMap((path) => filesOf(locate(path, cwd), { op: 'write', edits: edits?.(input) ?? [] })),
  };
}

function pathsAt(input: Fields, keys: string[]): string[] {
  return keys.flatMap((key) => input[key]).filter((path) => typeof path === 'string');
}
