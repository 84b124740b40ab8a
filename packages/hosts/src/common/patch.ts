import type { Edit, ToolFile } from '@agent-bundle/runtime/host';
import { filesOf, type Reading, readingsOf } from './readings.ts';

interface Section {
  action: string;
  path: string;
  /** Its lines, each after a line break. */
  body: string;
}

const header = /^\*\*\* (Add|Update|Delete) File: (.+)$/s;
const moveMarker = '*** Move to: ';
const otherMarker = /^\*\*\* (Begin Patch$|End Patch$|End of File$|Environment ID:|Move to: )/;

/** The files that a host may take a path to mean. */
type Locator = (written: string, cwd: string) => Reading[];

/** The files of an `apply_patch` text. It throws if the text may hold one that it cannot see. `trim` ends a header. */
export function parsePatch(
  patch: string,
  cwd: string,
  locate: Locator = readingsOf,
  trim: typeof trimEnd = trimEnd,
): ToolFile[] {
  const sections = splitSections(patch, trim);
  if (sections.length === 0 && patch !== '') throw new Error('This patch cannot be read: it names no file.');
  return sections.flatMap(({ action, path, body }): ToolFile[] => {
    const source = locate(path, cwd);
    if (action === 'Delete') return filesOf(source, { op: 'delete', edits: [] });
    if (action === 'Add') return filesOf(source, { op: 'write', edits: [{ kind: 'content', text: addedText(body) }] });
    const lines = body.split('\n').slice(1);
    const edits = parseHunks(lines);
    const movedFrom = source[0]!.path;
    const targets = lines
      .filter((line) => line.startsWith(moveMarker))
      .map((line) => locate(trim(line.slice(moveMarker.length)), cwd));
    if (targets.length === 0) return filesOf(source, { op: 'write', edits });
    // Codex deletes the old file even if the new one has the same name.
    return [
      ...filesOf(source, { op: 'delete', edits: [] }),
      ...filesOf(targets.flat(), { op: 'write', edits, movedFrom }),
    ];
  });
}

/** As Rust trims. JavaScript would leave U+0085, and take U+FEFF. */
function trimEnd(line: string): string {
  return line.replace(/(?<!\p{White_Space})\p{White_Space}+$/u, '');
}

/** It looks only at the lines that may be markers, because a new file can have a great many others. */
function splitSections(patch: string, trim: typeof trimEnd): Section[] {
  const text = `\n${patch}`.replaceAll('\r\n', '\n');
  const sections: Section[] = [];
  let open: (Omit<Section, 'body'> & { start: number }) | undefined;
  function close(end: number): void {
    if (open) sections.push({ ...open, body: text.slice(open.start, end) });
    open = undefined;
  }
  for (const { 0: line, 1: indent, 2: marker, index } of text.matchAll(/\n((?:[^\S\n]|\x85)*)(\*\*\*[^\n]*)/g)) {
    // Inside an update, a leading space marks a line of the file, whatever follows it.
    if (open?.action === 'Update' && indent!.startsWith(' ')) continue;
    const bare = trim(marker!);
    const [, action, path] = header.exec(bare) ?? [];
    if (!action && !otherMarker.test(bare)) {
      throw new Error(`This patch cannot be read: ${JSON.stringify(bare.slice(0, 100))} is no known header.`);
    }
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
