import type { ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, requiredText } from '../common/fields.ts';
import { parsePatch } from '../common/patch.ts';
import { filesOf, readingsOf } from '../common/readings.ts';

const indentedHeader = /^(?:[^\S\n]|\x85)+(?=\*\*\* (?:(?:Add|Update|Delete) File|Move to): )/gm;

/** It obeys some indented headers that the format takes for lines of a file, so such a patch is read both ways. */
export function patched(patch: string, cwd: string): ToolFile[] {
  // It trims as JavaScript does.
  const parse = (text: string): ToolFile[] => parsePatch(text, cwd, readingsOf, (line) => line.trimEnd());
  const files = parse(patch);
  const plain = patch.replace(indentedHeader, '');
  const isNew = ({ path, op }: ToolFile): boolean => !files.some((file) => file.path === path && file.op === op);
  const others = plain === patch ? [] : parse(plain).filter(isNew);
  return [...files, ...others.map((file): ToolFile => ({ via: 'spelling', ...file }))];
}

/** A request for permission calls every change `edit`. Only its diff tells of a file that is deleted or moved. */
export function requested(input: Fields, cwd: string): ToolFile[] {
  const path = requiredText(input, 'file_path');
  const [, from = path, to] = /\n--- a(\/.*?)\n\+\+\+ b(\/.*?)\n/s.exec(requiredText(input, 'diff')) ?? [];
  const files = (name: string, op: ToolFile['op']): ToolFile[] => filesOf(readingsOf(name, cwd), { op, edits: [] });
  if (to === '/dev/null') return files(path, 'delete');
  if (from === path || from === '/dev/null') return files(path, 'write');
  return [...files(from, 'delete'), ...files(path, 'write').map((file) => ({ ...file, movedFrom: from }))];
}
