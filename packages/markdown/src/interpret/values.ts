import { MAX_ITEMS, MAX_NESTING, MAX_VALUE, overBudget, tooDeep } from '../budgets.ts';
import { fail } from '../errors.ts';
import { FORBIDDEN_KEYS } from '../names.ts';
import type { Fields, Value } from '../program.ts';

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export function isObject(value: Value): value is Fields | readonly Value[] {
  return typeof value === 'object' && value !== null;
}

export function isFields(value: Value): value is Fields {
  return isObject(value) && !isList(value);
}

/** Copies host data into a frozen value, as JSON would: functions and prototypes stay behind. */
export function toValue(data: unknown, depth = 0): Value {
  if (typeof data === 'string' || typeof data === 'number' || typeof data === 'boolean' || data === null) return data;
  if (typeof data !== 'object') return undefined;
  if (depth > MAX_NESTING) throw tooDeep();
  if (data instanceof Date) return data.toJSON();
  if (Array.isArray(data)) return Object.freeze(Array.from(data, (item) => toValue(item, depth + 1)));
  return Object.freeze(Object.fromEntries(Object.entries(data).map(([key, item]) => [key, toValue(item, depth + 1)])));
}

/** How a value reads when it is interpolated. */
export function show(value: Value): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** A value's type, for an error message. */
export function typeName(value: Value): string {
  if (value === undefined || value === null) return String(value);
  return isList(value) ? 'an array' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function toKey(value: Value): string {
  if (typeof value !== 'string' && typeof value !== 'number') fail(`A property cannot be named by ${typeName(value)}.`);
  const key = String(value);
  return FORBIDDEN_KEYS.includes(key) ? fail(`"${key}" is not allowed as a property.`) : key;
}

export function ownProperty(target: Value, key: string): Value {
  if (target === undefined || target === null) fail(`Cannot read "${key}" of ${target}. Use ?. if it may be missing.`);
  return Object.hasOwn(target as object, key) ? (target as Fields)[key] : undefined;
}

export function checkSize(size: number, items = 0): void {
  if (size > MAX_VALUE) throw overBudget('A value', MAX_VALUE, 'characters');
  if (items > MAX_ITEMS) throw overBudget('A value', MAX_ITEMS, 'items');
}

/** Refuses to go on with values that are too large together, before anything is made of them. */
export function checkParts(parts: readonly Value[]): void {
  const { size, items } = extentOf(parts);
  checkSize(size, items);
}

interface Extent {
  size: number;
  items: number;
  depth: number;
}

const extents = new WeakMap<object, Extent>();

/** The record of a smaller value would take more memory than the value does. */
const RECORDED_SIZE = 32;

/**
 * How large and deep a value is once written out. A few passes of `[x, x]` make one that is tiny in memory and endless
 * to print, so shared parts count each time they appear, but are measured once.
 */
export function extentOf(value: Value): Extent {
  if (!isObject(value)) return { size: typeof value === 'string' ? value.length : 4, items: 0, depth: 0 };
  let extent = extents.get(value);
  if (!extent) {
    extent = { size: isList(value) ? 2 : Object.keys(value).join().length + 2, items: 0, depth: 1 };
    for (const item of isList(value) ? value : Object.values(value)) {
      const { size, items, depth } = extentOf(item);
      extent.size += size + 1;
      extent.items += items + 1;
      extent.depth = Math.max(extent.depth, depth + 1);
    }
    if (extent.size >= RECORDED_SIZE) extents.set(value, extent);
  }
  return extent;
}
