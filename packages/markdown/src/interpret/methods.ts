import { MAX_ITEMS, overBudget } from '../budgets.ts';
import { fail } from '../errors.ts';
import type { Value } from '../program.ts';
import type { Meter } from './meter.ts';
import { checkParts, checkSize, extentOf, isList, isObject, show, typeName } from './values.ts';

const STRING_METHODS =
  `at charAt concat endsWith includes indexOf lastIndexOf localeCompare padEnd padStart repeat replace
  replaceAll slice split startsWith substring toLowerCase toUpperCase trim trimEnd trimStart`.split(/\s+/);

export const CALLBACK_METHODS = 'every filter find findIndex findLast flatMap map reduce some toSorted'.split(' ');

const ARRAY_METHODS = [
  ...'at concat flat includes indexOf join lastIndexOf slice toReversed'.split(' '),
  ...CALLBACK_METHODS,
];

const SEARCH_METHODS = 'includes indexOf lastIndexOf replace replaceAll split'.split(' ');

/** Nothing can interrupt a native search, which at worst compares all of its needle at every position. */
const MAX_COMPARISONS = 2_000_000_000;

/** Each piece of a split is a new string. */
const PIECES_PER_STEP = 4;

export const METHOD_NAMES = [...new Set([...STRING_METHODS, ...ARRAY_METHODS])].sort();

/** Calls one of the listed methods. None changes its target, and none returns anything but data. */
export function callMethod(
  target: Value,
  method: string,
  args: Value[],
  meter: Meter,
  callback?: (...args: Value[]) => Value,
): Value {
  if (typeof target === 'string' && STRING_METHODS.includes(method)) return onString(target, method, args, meter);
  if (!isList(target) || !ARRAY_METHODS.includes(method)) fail(`"${method}" is not a method of ${typeName(target)}.`);
  if (method === 'join') return join(target, show(args[0] ?? ','));
  if (method === 'concat') checkParts([target, args]);
  return native(target, method, callback ? [callback, ...args] : args);
}

/** A method that multiplies its input is measured before it runs, when refusing is still cheap. */
function onString(target: string, method: string, args: Value[], meter: Meter): Value {
  const object = args.find(isObject);
  if (object) fail(`"${method}" cannot take ${typeName(object)}.`);
  const [first, second] = args;
  if (SEARCH_METHODS.includes(method)) checkSearch(target, String(first));
  if (method === 'repeat') checkSize(target.length * Number(first));
  if (method === 'padStart' || method === 'padEnd') checkSize(Number(first));
  if (method === 'concat') checkSize(target.length + extentOf(args).size);
  if (method === 'split' && first !== undefined) return split(target, String(first), meter, second);
  if (method === 'replaceAll') return replaceAll(target, String(first), String(second), meter);
  // As a function, the replacement stays text: `$&` and its kin mean nothing.
  return native(target, method, method === 'replace' ? [first, () => String(second)] : args);
}

/** It stops one piece past the budget, so that a longer list is never made. */
function split(text: string, separator: string, meter: Meter, limit: Value = Infinity): string[] {
  const pieces = text.split(separator, Math.min(Number(limit) < 0 ? Infinity : Number(limit), MAX_ITEMS + 1));
  checkSize(0, pieces.length);
  meter.step(pieces.length / PIECES_PER_STEP);
  return pieces;
}

function join(items: readonly Value[], separator: string): string {
  checkSize(extentOf(items).size + items.length * (separator.length - 1));
  return items.map(show).join(separator);
}

/** The native method makes a rope with a node for each match, many times the size of its text. */
function replaceAll(text: string, needle: string, replacement: string, meter: Meter): string {
  if (!text && !needle) return replacement;
  const pieces = split(text, needle, meter);
  return join(needle ? pieces : ['', ...pieces, ''], replacement);
}

function checkSearch(text: string, needle: string): void {
  if ((text.length - needle.length) * needle.length <= MAX_COMPARISONS) return;
  throw overBudget('A search for so long a text in so long another', MAX_COMPARISONS, 'comparisons');
}

function native(target: string | readonly Value[], method: string, args: unknown[]): Value {
  const prototype = typeof target === 'string' ? String.prototype : Array.prototype;
  return Reflect.apply(Reflect.get(prototype, method), target, args);
}
