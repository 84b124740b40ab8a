import type { Value } from '../program.ts';
import { type Piece, textOf } from './output.ts';

export interface PreparedAnswer {
  /** The fixed parts of the template, between its wildcards. */
  parts: string[];
  value: Value;
}

const WILDCARD = /\{\?\w*\}/;

/** Only the author's own `{?x}` is a wildcard, never one in interpolated text. No template matches every question. */
export function prepareAnswer(template: readonly Piece[] | undefined, value: Value): PreparedAnswer {
  if (!template) return { parts: ['', ''], value };
  const parts = [''];
  for (const piece of template) {
    const [first, ...rest] = piece.kind === 'markup' ? piece.text.split(WILDCARD) : [textOf([piece])];
    parts.push(parts.pop()! + first, ...rest);
  }
  parts[0] = parts[0]!.trimStart();
  parts.push(parts.pop()!.trimEnd());
  return { parts: parts.map(evenSpaces), value };
}

export function answers({ parts }: PreparedAnswer, question: string): boolean {
  const text = evenSpaces(question).trim();
  const [first, ...middle] = parts as [string, ...string[]];
  const last = middle.pop();
  if (last === undefined) return text === first;
  let cursor = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, cursor);
    if (found < 0) return false;
    cursor = found + part.length;
  }
  return text.startsWith(first) && text.slice(cursor).endsWith(last);
}

function evenSpaces(text: string): string {
  return text.replace(/\s+/g, ' ');
}
