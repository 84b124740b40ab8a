import { posix } from 'node:path';
import { linux, type PathSyntax } from './syntax.ts';

/** These folders lie on the data volume, and show at the root too. `realpath` does not take one for the other. */
const dataVolume = /^\/System\/Volumes\/Data(?=\/(Applications|Library|Users|Volumes|opt|private|usr\/local)(\/|$))/i;

/** HFS+ leaves these invisible characters out when it compares names. */
const ignorable = /[\u200C-\u200F\u202A-\u202E\u206A-\u206F\uFEFF]/g;

/** Full case folding, to which `ſ` is `s`, `ß` is `ss` and the Kelvin sign is `k`. */
export function foldFully(text: string): string {
  const upper = text.replace(ignorable, '').normalize('NFD').toLowerCase().toUpperCase();
  return upper.toLowerCase().replaceAll('ς', 'σ').normalize('NFC');
}

/** `file/..namedfork/rsrc` is a part of the file. */
export function withoutFork(path: string): string {
  return path.replace(/\/\.\.namedfork\/[^/]+$/i, '');
}

export const macos: PathSyntax = {
  ...linux,
  ignoresCase: true,
  resolve: (cwd, path) => posix.resolve(cwd, path).replace(dataVolume, ''),
  dialects: [withoutFork],
  aliasOf: (path) => path.replace(/^(\/private)?(?=\/(etc|tmp|var)(\/|$))/, (found) => (found ? '' : '/private')),
  compose: (text) => text.normalize('NFC'),
  fold: foldFully,
  isOpaque: (path) => /^\/\.(vol|file|nofollow|resolve)\//i.test(path),
  programName: (word) => foldFully(linux.programName(word)),
};
