import type { Placement } from '../content.ts';
import { allArguments } from './content.ts';

// Gemini CLI and its forks take a command's text, and an agent's, for a template in which nothing can be escaped.

/** They run `!{…}`, read `@{…}` and fill `{{args}}`. */
const commandSyntax = /[!@]\{|\{\{args\}\}/;

/** `write` gets the command's text with the host's own placeholder for its arguments. */
export function placeCommandTemplate(body: string, write: (template: string) => Placement): Placement {
  const [syntax] = commandSyntax.exec(body) ?? [];
  if (syntax) return { leftOut: [`It holds "${syntax}", which this host would act on and not pass as text.`] };
  // Straight after "!" or "@", the placeholder would itself open that syntax.
  return write(body.replace(allArguments, '{{args}}').replace(/([!@])(?=\{)/g, '$1 '));
}

/** Why the host would fail to start an agent with this text, if it would. It has a value for `filled`. */
export function refuseAgentTemplate(body: string, filled?: string): Placement | undefined {
  const placeholder = body.match(/\$\{\w+\}/g)?.find((each) => each !== filled);
  if (!placeholder) return undefined;
  return { leftOut: [`It holds "${placeholder}", which this host takes for an input that is missing.`] };
}
