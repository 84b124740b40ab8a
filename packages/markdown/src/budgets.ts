import { MarkdownError, type Place } from './errors.ts';

/** What one run may spend. */
export interface Budgets {
  /** One step is an element, an interpolation, a pass of a loop or a call. Making a large value costs more. */
  steps: number;
  /** Characters that the document renders. */
  output: number;
  milliseconds: number;
}

export const DEFAULT_BUDGETS: Budgets = { steps: 1_000_000, output: 4_000_000, milliseconds: 10_000 };

/** Characters in a document's source. */
export const MAX_SOURCE = 200_000;

/** Characters in one value, and bytes in one file. */
export const MAX_VALUE = 16_000_000;

/** Items in one value, at all depths. Each takes far more memory than a character does. */
export const MAX_ITEMS = 1_000_000;

/** Levels of elements, of expressions and of data. */
export const MAX_NESTING = 100;

export function overBudget(what: string, limit: number, unit: string, place?: Place): MarkdownError {
  return new MarkdownError('budget', `${what} is over the budget of ${limit.toLocaleString('en')} ${unit}.`, place);
}

export function tooDeep(place?: Place): MarkdownError {
  return overBudget('The nesting', MAX_NESTING, 'levels', place);
}
