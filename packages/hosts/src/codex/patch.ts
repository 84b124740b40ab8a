import { resolve } from 'node:path';
import type { Edit, ToolFile } from '@agent-bundle/runtime/host';

interface Section {
  action: string;
  path: string;
  lines: string[];
}

const header = /^\*\*\* (Add|Update|Delete) File: (.+)$/s;
const moveMarker = '*** Move to: ';

/** The files of an `apply_patch` text. It never throws: Codex refuses a malformed patch by itself. */
export function parsePatch(patch: string, cwd: string): ToolFile[] {
  return splitSections(patch).flatMap(({ action, path: written, lines }): ToolFile[] => {
    const path = resolve(cwd, written);
    if (action === 'Delete') return [{ path, op: 'delete', edits: [] }];
    if (action === 'Add') {
      const added = lines.filter((line) => line.startsWith('+')).map((line) => `${line.slice(1)}\n`);
      return [{ path, op: 'write', edits: [{ kind: 'content', text: added.join('') }] }];
    }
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

function splitSections(patch: string): Section[] {
  const sections: Section[] = [];
  let current: Section | undefined;
  for (const line of patch.split(/\r?\n/)) {
    // Inside an update, a leading space marks a line of the file, whatever follows it.
    const bare = current?.action === 'Update' ? line.trimEnd() : line.trim();
    const [, action, path] = header.exec(bare) ?? [];
    if (action && path) sections.push((current = { action, path, lines: [] }));
    else if (bare === '*** End Patch') current = undefined;
    else current?.lines.push(line);
  }
  return sections;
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
