import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Language } from '../languages/language.ts';
import type { Outline } from './model.ts';
import { Reader } from './reader.ts';
import { parse } from './syntax.ts';

/** A longer file is generated. Nothing is said of what it defines or uses. */
export const MAX_LENGTH = 1_000_000;
/** Nor of a minified one, whose lines are this long on average. */
const MAX_LINE_LENGTH = 1000;

/** Its size counts characters of source. */
const outlines = new LRUCache<string, { outline: Outline | undefined }>({ max: 3000, maxSize: 6_000_000 });

/** Undefined for a file past the limits. */
export async function readOutline(path: string, text: string, language: Language): Promise<Outline | undefined> {
  if (text.length > MAX_LENGTH || text.length > 10_000 + text.split('\n').length * MAX_LINE_LENGTH) return undefined;
  const key = createHash('sha1').update(`${path}\0`).update(text).digest('base64');
  const known = outlines.get(key);
  if (known) return known.outline;

  const parsed = await parse(language.prepare?.(text, path) ?? text, language.grammar(path));
  let outline: Outline | undefined;
  if (parsed) {
    const reader = new Reader(path, language);
    reader.visit(parsed.root);
    outline = { ...reader.outline, doubtful: new Set(parsed.broken.match(/[\p{L}\p{N}_$]+/gu)) };
  }
  outlines.set(key, { outline }, { size: text.length + 1 });
  return outline;
}
