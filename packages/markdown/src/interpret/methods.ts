import { overBudget } from '../budgets.ts';
import { fail } from '../errors.ts';
import type { Value } from '../program.ts';
import { checkSize, extentOf, isList, show, typeName } from './values.ts';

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

export const METHOD_NAMES = [...new Set([...STRING_METHODS, ...ARRAY_METHODS])].sort();

/** Calls one of the listed methods. None changes its target, and none returns anything but data. */
export function callMethod(
  target: Value,
  method: string,
  args: Value[],
  callback?: (...args: Value[]) => Value,
): Value {
  if (typeof target === 'string' && STRING_METHODS.includes(method)) return onString(target, method, args);
  if (!isList(target) || !ARRAY_METHODS.includes(method)) fail(`"${method}" is not a method of ${typeName(target)}.`);
  if (method === 'join') {
    const separator = show(args[0] ?? ',');
    checkSize(extentOf(target).size + target.length * separator.length);
    return target.map(show).join(separator);
  }
  if (method === 'concat') checkSize(extentOf([target, args]).size);
  return native(target, method, callback ? [callback, ...args] : args);
}

/** A method that multiplies its input is measured before it runs, when refusing is still cheap. */
function onString(target: string, method: string, args: Value[]): Value {
  const object = args.find((arg) => typeof arg === 'object' && arg !== null);
  if (object) fail(`"${method}" cannot take ${typeName(object)}.`);
  const [first, second] = args;
  if (SEARCH_METHODS.includes(method)) checkSearch(target, String(first));
  if (method === 'repeat') checkSize(target.length * Number(first));
  if (method === 'padStart' || method === 'padEnd') checkSize(Number(first));
  if (method === 'concat') checkSize(target.length + extentOf(args).size);
  if (method === 'replaceAll') checkSize((target.split(String(first)).length - 1) * String(second).length);
  // As a function, the replacement stays text: `$&` and its kin mean nothing.
  return native(target, method, method.startsWith('replace') ? [first, () => String(second)] : args);
}

function checkSearch(text: string, needle: string): void {
  if ((text.length - needle.length) * needle.length <= MAX_COMPARISONS) return;
  throw overBudget('A search for so long a text in so long another', MAX_COMPARISONS, 'comparisons');
}

function native(target: string | readonly Value[], method: string, args: unknown[]): Value {
  const prototype = typeof target === 'string' ? String.prototype : Array.prototype;
  return Reflect.apply(Reflect.get(prototype, method), target, args);
}
