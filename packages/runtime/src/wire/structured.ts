import { deserialize, serialize } from 'node:v8';
import { maxNesting } from '../manifest/limits.ts';
import { type FrameFormat, longText } from './channel.ts';

/**
 * For a dispatcher and its renderers, which run the same Node. Strings and bytes are copied, not escaped.
 * An event holds a file's text twice, in its payload and in its edits. V8 writes an object only once, so long texts go in boxes.
 */
export const structuredFrames: FrameFormat = {
  encode(message) {
    const boxes = new Map<string, object>();
    const box = (text: string): object => boxes.get(text) ?? boxes.set(text, Object(text)).get(text)!;
    const boxed = mapLeaves(message, (leaf) => (typeof leaf === 'string' && leaf.length > longText ? box(leaf) : leaf));
    return [serialize(boxed)];
  },
  decode(frame) {
    const message: unknown = deserialize(frame);
    return frame.length > longText
      ? mapLeaves(message, (leaf) => (leaf instanceof String ? String(leaf) : leaf))
      : message;
  },
};

/** It copies only what holds a leaf that has changed. */
function mapLeaves(value: unknown, change: (leaf: unknown) => unknown, depth: number = 0): unknown {
  if (typeof value !== 'object' || value === null) return change(value);
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return change(value);
  if (depth > maxNesting) throw new Error(`Its input is nested more than ${maxNesting} levels deep.`);
  let result = value as Record<string, unknown>;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(result)) {
    const member = mapLeaves(result[key], change, depth + 1);
    if (Object.is(member, result[key])) continue;
    if (result === value) result = (Array.isArray(value) ? [...value] : { ...value }) as typeof result;
    result[key] = member;
  }
  return result;
}
