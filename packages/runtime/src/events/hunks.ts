import type { Edit } from './types.ts';

type Hunk = Extract<Edit, { kind: 'replace' }>;

/** Lines to take out of the original, and the lines to put there. */
interface Splice {
  start: number;
  removed: number;
  added: string[];
}

const lineEnd = /(\r\n?|\n)$/;

/** Unlike `trim`, these keep a byte-order mark. */
const trimEnd = (line: string): string => line.replace(/(?<![^\S\uFEFF])[^\S\uFEFF]+$/, '');
const trim = (line: string): string => trimEnd(line).replace(/^[^\S\uFEFF]+/, '');
const plainPunctuation = (line: string): string =>
  trim(line)
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2018-\u201B]/g, "'")
    .replace(/[\u201C-\u201F]/g, '"')
    .replace(/[\u00A0\u2002-\u200A\u202F\u205F\u3000]/g, ' ');

/** A hunk is matched as strictly as it can be. */
const leniencies: ((line: string) => string)[] = [(line) => line, trimEnd, trim, plainPunctuation];

/** Applies the hunks of a patch, each found below the one before it. Undefined if one is not found. */
export function applyHunks(text: string, hunks: readonly Hunk[]): string | undefined {
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const original = splitLines(text).map((line) => (lineEnd.test(line) ? line : line + ending));
  const bare = original.map(withoutEnd);
  const splices: Splice[] = [];
  let from = 0;
  for (const { before: beforeText, after: afterText, anchor, atEnd, kept = [] } of hunks) {
    let [before, after] = [splitLines(beforeText).map(withoutEnd), splitLines(afterText).map(withoutEnd)];
    if (anchor !== undefined && (from = findLines(bare, [anchor], from) + 1) === 0) return undefined;
    const find = (): number => findLines(bare, before, atEnd ? Math.max(from, bare.length - before.length) : from);
    const appends = before.length === 0;
    let start = appends ? bare.length : find();
    // An empty last line may only stand for the end of the line above it.
    if (start < 0 && before.at(-1) === '') {
      [before, after] = [before.slice(0, -1), after.at(-1) === '' ? after.slice(0, -1) : after];
      start = find();
    }
    if (start < 0) return undefined;
    const added = after.map((line) => line + ending);
    for (const [was, is] of kept) if (was < before.length && is < after.length) added[is] = original[start + was]!;
    splices.push({ start, removed: before.length, added });
    if (!appends) from = start + before.length;
  }
  let [result, next] = ['', 0];
  for (const { start, removed, added } of splices.sort((a, b) => a.start - b.start)) {
    result += original.slice(next, start).join('') + added.join('');
    next = start + removed;
  }
  return result + original.slice(next).join('');
}

function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(\r\n?|\n)|[^\r\n]+/g) ?? [];
}

function withoutEnd(line: string): string {
  return line.replace(lineEnd, '');
}

function findLines(lines: string[], wanted: string[], from: number): number {
  for (const normalise of leniencies) {
    const pattern = wanted.map(normalise);
    for (let start = from; start + pattern.length <= lines.length; start++) {
      if (pattern.every((line, offset) => line === normalise(lines[start + offset]!))) return start;
    }
  }
  return -1;
}
