import type { $ZodType, output } from 'zod/v4/core';
import type { AskPerson } from '../../document/question.ts';

/** `cancel`: the person closed the form without choosing, or nobody was there to see it. */
export type Elicited<Value> =
  | { available: true; action: 'accept'; value: Value }
  | { available: true; action: 'decline' | 'cancel' }
  | { available: false; action?: undefined; reason: string };

/**
 * Asks the person to fill in a form, from a tool. The schema is an object of texts, numbers, booleans and choices.
 *
 * @example
 * const answer = await elicit('Deploy where?', z.object({ stage: z.enum(['test', 'live']) }));
 * if (answer.action !== 'accept') return 'Nothing was deployed.';
 */
export type Elicit = <Schema extends $ZodType<object>>(
  message: string,
  schema: Schema,
) => Promise<Elicited<output<Schema>>>;

/** Only a bundle that uses `elicit` has one. Outside a tool there is no `ask`. */
export type ElicitPart = (ask: AskPerson | undefined, signal: AbortSignal) => Elicit;

export async function absentElicit(): Promise<never> {
  throw new Error('This plugin was built without elicit(). Take it from the handle by its name.');
}
