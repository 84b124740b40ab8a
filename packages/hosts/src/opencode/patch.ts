import type { ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, requiredText } from '../common/fields.ts';
import { parsePatch } from '../common/patch.ts';
import { locate, type Place } from './paths.ts';

/** The files of a patch in Codex's format. It throws if the text may hold one that it cannot see. */
export function patchedFiles(input: Fields, place: Place): ToolFile[] {
  const patch = requiredText(input, 'patchText');
  const parse = (text: string): ToolFile[] =>
    parsePatch(
      text,
      place.cwd,
      (path) => locate(path.trim(), place),
      (header) => header.trimEnd(),
    );
  const files = parse(patch);
  if (place.version === 2) return files;
  // Version 1 passes over an indented header, so what follows goes into the file before it.
  const unindented = patch.trim().replace(/\n[^\S\n]+\*\*\*[^\n]*/g, '');
  if (unindented !== patch.trim() && parse(unindented).length !== files.length) {
    throw new Error('This patch cannot be read: a header is indented.');
  }
  return files;
}
