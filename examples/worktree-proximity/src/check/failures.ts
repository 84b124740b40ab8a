import type { Run } from './run.ts';

const MAX_LINES = 5;
const MAX_LINE_LENGTH = 200;

const FAULT = /\.\w+[:(]\d+|\berror\b|Error\b|\bFAIL(ED)?\b|^\s*(not ok|panic|✗|×)/i;
/** Sums differ whenever the faults of two sides add up. */
const SUM = /\b\d+ (previous )?(errors?|problems?|fail\w*|passed)\b|^\s*Errors\s+Files|^\s*\d+\s+\S+:\d+$/i;
/** A warning, or a line that only says where something is. */
const ASIDE = /\bwarning\b|^\s*(-->|:::|at |\d*\s*\|)/i;

/** An excerpt of how the merge fails and neither side does. Undefined if there is no such failure. */
export function newLines(merged: Run, sides: Run[]): string | undefined {
  const known = new Map<string, number>();
  for (const shape of sides.flatMap(linesOf).map(shapeOf)) known.set(shape, (known.get(shape) ?? 0) + 1);
  const fresh = linesOf(merged).filter((line) => {
    const left = known.get(shapeOf(line)) ?? 0;
    known.set(shapeOf(line), left - 1);
    return left <= 0;
  });
  const first = fresh.findIndex((line) => FAULT.test(line) && !SUM.test(line) && !ASIDE.test(line));
  if (first < 0 && sides.some(({ status }) => status === 'failed')) return undefined;
  const excerpt = first < 0 ? fresh.slice(-MAX_LINES) : fresh.slice(first, first + MAX_LINES);
  return excerpt.map((line) => line.slice(0, MAX_LINE_LENGTH)).join('\n');
}

function linesOf({ output }: Run): string[] {
  return output.split(/[\r\n]+/).filter((line) => line.trim());
}

/** A line without what a merge or a second run changes: line numbers, times, addresses and the name of a moved file. */
function shapeOf(line: string): string {
  return line.replace(/[\w@./\\-]+\.\w+(?=[:(]\d)/g, '').replace(/0x[\da-f]+|\d[\d.]*(\s?m?s\b)?|\s+/gi, '');
}
