import type { AskPerson } from '../../document/question.ts';
import type { OutputOf, Schema } from '../../store/state/schema.ts';

/** Any zod 4 object. Zod's own types name their minor version, and a project's need not be ours. */
export type FormSchema = Schema<unknown, object> & { _zod: object };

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
export type Elicit = <Given extends FormSchema>(message: string, schema: Given) => Promise<Elicited<OutputOf<Given>>>;

/** Only a bundle that uses `elicit` has one. Outside a tool there is no `ask`. */
export type ElicitPart = (ask: AskPerson | undefined, signal: AbortSignal) => Elicit;

export async function absentElicit(): Promise<never> {
  throw new Error('This plugin was built without elicit(). Take it from the handle by its name.');
}
