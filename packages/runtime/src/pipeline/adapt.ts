import { joinParagraphs, maxContextLength } from '../document/nodes.ts';
import { isStopEvent } from '../events/rules.ts';
import type { EventName } from '../events/types.ts';
import type { EventSupport, Outcome } from './codec.ts';
import type { Verdict } from './verdict.ts';

export interface Adapted {
  outcome: Outcome;
  /** Context that this event cannot carry, for the agent's next event that can. */
  pending: string;
}

/** Turns a verdict into the same effect on this host, or the nearest safe one. `command` is the call's own. */
export function adaptVerdict(asked: Verdict, event: EventName, support: EventSupport, command?: unknown): Adapted {
  const verdict = support.rewrite ? asked : withoutRewrites(asked, command);
  const decision = chooseDecision(verdict, event, support);
  const context = joinParagraphs(verdict.context);
  const unheeded = support.decisions.includes('continue') ? [] : verdict.continue;
  const told = unheeded.map(({ reason }) => `The host cannot keep the agent at work here, so it stops. ${reason}`);
  const outcome: Outcome = { message: cut(joinParagraphs([...verdict.messages, ...told])) || undefined };
  if (decision?.kind !== 'deny') Object.assign(outcome, { input: verdict.input, output: verdict.output });

  const ridesWithReason = decision?.kind === 'continue' || (decision?.kind === 'deny' && !support.context);
  if (decision) {
    outcome.decision = { ...decision, reason: cut(joinParagraphs([decision.reason, ridesWithReason ? context : ''])) };
  }
  // Context alone on a stop event would force another turn.
  if (ridesWithReason || isStopEvent(event)) return { outcome, pending: '' };
  if (!support.context) return { outcome, pending: context };
  return { outcome: { ...outcome, context: cut(context) || undefined }, pending: '' };
}

/** Guards judged the new call, so the old one must not run. A new output goes to the model beside the old one. */
function withoutRewrites({ input, output, ...verdict }: Verdict, command: unknown): Verdict {
  if (input && verdict.deny.length === 0) {
    const call = typeof input.command === 'string' && input.command !== command ? input.command : JSON.stringify(input);
    return { ...verdict, deny: [`A hook changes this call, which the host cannot do here. Run this instead: ${call}`] };
  }
  if (output === undefined) return verdict;
  const message = "The host cannot replace this call's result, so the model saw it.";
  return { ...verdict, context: [...verdict.context, output], messages: [...verdict.messages, message] };
}

function chooseDecision(verdict: Verdict, event: EventName, { decisions }: EventSupport): Outcome['decision'] {
  if (verdict.deny.length > 0) return { kind: 'deny', reason: joinParagraphs(verdict.deny) };
  if (verdict.ask.length > 0) {
    // The host is about to ask the person anyway.
    if (event === 'permission/request') return undefined;
    return { kind: decisions.includes('ask') ? 'ask' : 'deny', reason: joinParagraphs(verdict.ask) };
  }
  if (verdict.allow.length > 0 && decisions.includes('allow')) {
    return { kind: 'allow', reason: joinParagraphs(verdict.allow) };
  }
  if (verdict.continue.length === 0 || !decisions.includes('continue')) return undefined;
  return { kind: 'continue', reason: joinParagraphs(verdict.continue.map(({ reason }) => reason)) };
}

/** Shortens text to what one answer holds, and says that it did. */
export function cut(text: string): string {
  // Codex refuses JSON that holds half of a surrogate pair, and drops the decision with it.
  if (text.length <= maxContextLength) return text.toWellFormed();
  const note = `\n[Cut here: the whole text was ${text.length} characters.]`;
  return text.slice(0, maxContextLength - note.length).toWellFormed() + note;
}
