import type { Edit } from './types.ts';

type Replacement = Extract<Edit, { kind: 'replace' }>;

/**
 * The text that a file will have after a tool's edits, or undefined if one of them does not apply.
 *
 * @example
 * const proposed = applyEdits(await readFile(file.path, 'utf8'), file.edits);
 */
export function applyEdits(text: string, edits: readonly Edit[]): string | undefined {
  // Models write LF whatever the file holds, and hosts match across the difference.
  const crlf = text.includes('\r\n') && !/(?<!\r)\n/.test(text) && edits.every(({ kind }) => kind === 'replace');
  const plain = (part: string): string => (crlf ? part.replaceAll('\r\n', '\n') : part);
  let result: string | undefined = plain(text);
  let line = 0;
  for (const edit of edits) {
    if (edit.kind === 'content') result = edit.text;
    else if (edit.wholeLines) [result, line] = applyHunk(result, edit, line) ?? [undefined, 0];
    else result = replaceText(result, { ...edit, before: plain(edit.before), after: plain(edit.after) });
    if (result === undefined) return undefined;
  }
  return crlf ? result.replaceAll('\n', '\r\n') : result;
}

function replaceText(text: string, { before, after, all }: Replacement): string | undefined {
  if (before === '') return text === '' ? after : undefined;
  if (!text.includes(before)) return undefined;
  return all ? text.replaceAll(before, () => after) : text.replace(before, () => after);
}

function applyHunk(text: string, hunk: Replacement, from: number): [text: string, nextLine: number] | undefined {
  const lines = splitLines(text);
  const before = splitLines(hunk.before);
  const after = splitLines(hunk.after);
  if (hunk.anchor !== undefined) {
    from = findLines(lines, [hunk.anchor], from) + 1;
    if (from === 0) return undefined;
  }
  if (hunk.atEnd) from = Math.max(from, lines.length - before.length);
  const start = before.length === 0 ? lines.length : findLines(lines, before, from);
  if (start < 0) return undefined;
  const changed = lines.slice(0, start).concat(after, lines.slice(start + before.length));
  return [changed.map((line) => `${line}\n`).join(''), before.length === 0 ? from : start + after.length];
}

function splitLines(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

const leniencies: ((line: string) => string)[] = [(line) => line, (line) => line.trimEnd(), (line) => line.trim()];

function findLines(lines: string[], wanted: string[], from: number): number {
  for (const normalise of leniencies) {
    for (let start = from; start + wanted.length <= lines.length; start++) {
      if (wanted.every((line, offset) => normalise(line) === normalise(lines[start + offset]!))) return start;
    }
  }
  return -1;
}
