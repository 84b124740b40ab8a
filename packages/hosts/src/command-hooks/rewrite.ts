import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '../common/fields.ts';
import { nativeKey } from './calls.ts';

/** They change nothing that a call does. */
const labels = ['description'];

/**
 * A host's input, with the changes that a hook made to the input that it was `shown`.
 * Undefined if the host's has no place for one of them, as a patch has none for a path.
 */
export function rewrittenInput(native: Fields, shown: Fields, updated: Fields): Fields | undefined {
  const input = { ...native };
  // An MCP tool's input is shown as it is.
  if (isDeepStrictEqual(native, shown)) return updated;
  for (const key of Object.keys({ ...shown, ...updated })) {
    if (isDeepStrictEqual(shown[key], updated[key])) continue;
    const own = nativeKey(native, key);
    if (own && updated[key] !== undefined) input[own] = updated[key];
    else if (!labels.includes(key) && (updated[key] || shown[key])) return undefined;
  }
  return input;
}
