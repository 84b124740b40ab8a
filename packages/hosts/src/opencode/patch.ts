import type { ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, requiredText } from '../common/fields.ts';
import { parsePatch } from '../common/patch.ts';
import { locate, type Place } from './paths.ts';

/** The files of a patch in Codex's format. It refuses the odd patches that OpenCode reads otherwise than Codex does. */
export function patchedFiles(input: Fields, place: Place): ToolFile[] {
  const patch = requiredText(input, 'patchText');
  const parse = (text: string): ToolFile[] => parsePatch(text, place.cwd, (path) => locate(path.trim(), place));
  // OpenCode keeps U+0085 in a path.
  if (patch.includes('\x85') && patch.split('\n').some((line) => line.includes('*** ') && line.includes('\x85'))) {
    throw new Error('This patch cannot be read: a header holds the character U+0085.');
  }
  const files = parse(patch);
  if (place.version === 2) return files;
  // Version 1 passes over an indented header, so what follows goes into the file before it.
  const unindented = patch.trim().replace(/\n[^\S\n]+\*\*\*[^\n]*/g, '');
  if (unindented !== patch.trim() && parse(unindented).length !== files.length) {
    throw new Error('This patch cannot be read: a header is indented.');
  }
  return files;
}
