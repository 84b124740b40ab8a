import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '../common/fields.ts';
import { nativeKey } from './calls.ts';

/** A call does the same without them. */
const dispensable = ['description', 'timeout'];

/**
 * A host's input, with the changes that a hook made to the input that it was `shown`.
 * Undefined if the host's has no place for one of them, as a patch has none for a path.
 */
export function rewrittenInput(native: Fields, shown: Fields, updated: Fields): Fields | undefined {
  // An MCP tool's input is shown as it is.
  if (isDeepStrictEqual(native, shown)) return updated;
  const input = { ...native };
  for (const key of Object.keys({ ...shown, ...updated })) {
    if (isDeepStrictEqual(shown[key], updated[key])) continue;
    const own = nativeKey(native, key);
    // Hosts count time in different units.
    if (own && key !== 'timeout' && updated[key] !== undefined) input[own] = updated[key];
    else if (!dispensable.includes(key) && (updated[key] || shown[key])) return undefined;
  }
  return input;
}
