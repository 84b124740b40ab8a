import type { Message, Usage } from '../../events/conversation.ts';
import type { RequestFacts } from '../../events/request-facts.ts';
import { problem } from '../../platform/problems.ts';
import type { OutputOf, Schema } from '../../store/state/schema.ts';

/** Where it is not available, each of its methods rejects with the reason. */
type Availability = { available: true } | { available: false; reason: string };

/**
 * The calling agent's conversation.
 *
 * @example
 * const { transcript } = await agent();
 * const recent = transcript.available ? await transcript.messages({ last: 20 }) : [];
 */
export type Transcript = Availability & {
  /** Oldest first. With `last`, only the end of the transcript is read. */
  messages(options?: { last?: number }): Promise<Message[]>;
  usage(): Promise<Usage>;
};

export interface AskOptions {
  /** A model, as the host names it. By default, the one that the person has set up. */
  model?: string | undefined;
}

/**
 * The host's own model and account, with no tools and no hooks.
 *
 * @example
 * const { model } = await agent();
 * const { risky } = await model.ask(`Is this risky? ${command}`, { schema: z.object({ risky: z.boolean() }) });
 */
export type Model = Availability & {
  ask<Given extends Schema>(prompt: string, options: AskOptions & { schema: Given }): Promise<OutputOf<Given>>;
  ask(prompt: string, options?: AskOptions): Promise<string>;
};

/** A bundle has only those that its code names. `life` gives the request's signal, until the request has ended. */
export interface TalkParts {
  transcript?(request: RequestFacts): Transcript;
  model?(request: RequestFacts, life: () => AbortSignal | undefined): Model;
}

export function noTranscript(reason: string): Transcript {
  const refuse = (): Promise<never> => Promise.reject(problem('unavailable', `There is no transcript. ${reason}`));
  return { available: false, reason, messages: refuse, usage: refuse };
}

export function noModel(reason: string): Model {
  return {
    available: false,
    reason,
    ask: () => Promise.reject(problem('unavailable', `There is no model. ${reason}`)),
  };
}

export function builtWithout(name: keyof TalkParts): string {
  return `The build saw no use of it. Take it by name: const { ${name} } = await agent().`;
}
