import { resolve } from 'node:path';
import type { Edit, ToolFile } from '@agent-bundle/runtime/host';

interface Section {
  action: string;
  path: string;
  /** Its lines, each after a line break. */
  body: string;
}

const header = /^\*\*\* (Add|Update|Delete) File: (.+)$/s;
const moveMarker = '*** Move to: ';

/** The files of an `apply_patch` text. It never throws: Codex refuses a malformed patch by itself. */
export function parsePatch(patch: string, cwd: string): ToolFile[] {
  return splitSections(patch).flatMap(({ action, path: written, body }): ToolFile[] => {
    const path = resolve(cwd, written);
    if (action === 'Delete') return [{ path, op: 'delete', edits: [] }];
    if (action === 'Add') return [{ path, op: 'write', edits: [{ kind: 'content', text: addedText(body) }] }];
    const lines = body.split('\n').slice(1);
    const edits = parseHunks(lines);
    const move = lines.find((line) => line.startsWith(moveMarker));
    const target = move ? resolve(cwd, move.slice(moveMarker.length).trimEnd()) : path;
    if (target === path) return [{ path, op: 'write', edits }];
    return [
      { path, op: 'delete', edits: [] },
      { path: target, op: 'write', edits, movedFrom: path },
    ];
  });
}

/** It looks only at the lines that may be markers, because a new file can have a great many others. */
function splitSections(patch: string): Section[] {
  const text = `\n${patch}`.replaceAll('\r\n', '\n');
  const sections: Section[] = [];
  let open: (Omit<Section, 'body'> & { start: number }) | undefined;
  function close(end: number): void {
    if (open) sections.push({ ...open, body: text.slice(open.start, end) });
    open = undefined;
  }
  for (const { 0: line, index } of text.matchAll(/\n[^\S\n]*\*\*\* [^\n]*/g)) {
    // Inside an update, a leading space marks a line of the file, whatever follows it.
    const bare = open?.action === 'Update' ? line.slice(1).trimEnd() : line.trim();
    const [, action, path] = header.exec(bare) ?? [];
    if (action || bare === '*** End Patch') close(index);
    if (action && path) open = { action, path, start: index + line.length };
  }
  close(text.length);
  return sections;
}

function addedText(body: string): string {
  const added = body.replace(/\n(?!\+)[^\n]*/g, '');
  return added && `${added.split('\n+').slice(1).join('\n')}\n`;
}

function parseHunks(lines: string[]): Edit[] {
  const hunks: (Edit & { kind: 'replace' })[] = [];
  let [beforeLines, afterLines] = [0, 0];
  function open(anchor?: string): void {
    hunks.push({ kind: 'replace', before: '', after: '', wholeLines: true, ...(anchor ? { anchor } : {}) });
    [beforeLines, afterLines] = [0, 0];
  }
  for (const line of lines) {
    if (line.startsWith(moveMarker)) continue;
    if (line.startsWith('@@')) {
      open(line.slice(3));
      continue;
    }
    if (hunks.length === 0) open();
    const hunk = hunks.at(-1)!;
    if (line.trimEnd() === '*** End of File') hunk.atEnd = true;
    if (hunk.atEnd) continue;
    const [isOld, isNew] = [!line.startsWith('+'), !line.startsWith('-')];
    if (isOld && isNew) (hunk.kept ??= []).push([beforeLines, afterLines]);
    if (isOld) [hunk.before, beforeLines] = [`${hunk.before}${line.slice(1)}\n`, beforeLines + 1];
    if (isNew) [hunk.after, afterLines] = [`${hunk.after}${line.slice(1)}\n`, afterLines + 1];
  }
  return hunks;
}
