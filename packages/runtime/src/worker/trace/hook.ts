import { randomUUID } from 'node:crypto';
import { toolOf } from '../../events/rules.ts';
import type { AgentEvent, Tool } from '../../events/types.ts';
import type { Actor, Known } from '../../identity/identity.ts';
import type { Outcome } from '../../pipeline/codec.ts';
import type { HookRecord } from '../../pipeline/record.ts';
import type { Timing, TraceActor, TraceEntry } from '../../wire/trace.ts';
import type { Scrub } from './scrub.ts';
import { describeInput, type Origin, type ToolTracker } from './tools.ts';

/** A hook that has been answered. */
export interface AnsweredHook extends HookRecord {
  host: string;
  at: number;
  ms: number;
}

export function originOf(host: string, actor: Known<Actor> | undefined, at: number): Origin {
  return {
    id: randomUUID(),
    revision: 1,
    at,
    host,
    actor: actor?.available ? actorOf(actor.value) : null,
    timings: [],
  };
}

function actorOf({ id, parent }: Actor): TraceActor {
  return parent.available ? { id, parent: parent.value } : { id };
}

/** A hook's entries: what it was about, then what went wrong, what was decided and what was said. */
export function hookEntries(hook: AnsweredHook, scrub: Scrub, tools: ToolTracker): TraceEntry[] {
  const { call, outcome = {}, errors, ms, routes } = hook;
  const origin = originOf(hook.host, call?.actor, hook.at);
  const entries: TraceEntry[] = [];
  if (call) {
    const timed = { ...origin, timings: [{ event: call.event.name, ms, routes } satisfies Timing] };
    entries.push(toolOf(call.event) ? tools.hook(timed, call, outcome, scrub) : eventEntry(timed, call.event, scrub));
  }

  const about = entries[0]?.id;
  const next = (text: string): Origin & Pick<TraceEntry, 'text' | 'about'> => ({
    ...origin,
    id: `${origin.id}/${entries.length}`,
    text: scrub(text),
    about,
  });
  for (const { where, cause } of errors) entries.push({ ...next(cause), kind: 'error', where });
  const rewrite = describeRewrite(outcome, call && toolOf(call.event));
  if (rewrite) entries.push({ ...next(rewrite), kind: 'decision', decision: 'rewrite' });
  const { decision, context, message } = outcome;
  if (decision) entries.push({ ...next(decision.reason), kind: 'decision', decision: decision.kind });
  if (context) entries.push({ ...next(context), kind: 'context', audience: 'model' });
  // A warning goes to both, and is shown once.
  if (message && !context?.includes(message)) entries.push({ ...next(message), kind: 'context', audience: 'person' });
  return entries;
}

/** As with the call itself, neither output nor what is written to a file is shown. */
function describeRewrite({ input, output }: Outcome, tool: Tool | undefined): string | undefined {
  if (!input) return output === undefined ? undefined : 'The output was replaced.';
  if (tool?.kind === 'shell') return String(input.command);
  return tool?.kind === 'edit' ? 'The edit was changed.' : describeInput(input);
}

function eventEntry(origin: Origin, event: AgentEvent, scrub: Scrub): TraceEntry {
  if (event.name === 'prompt/submit') {
    return { ...origin, kind: 'prompt', text: scrub(event.prompt), synthetic: event.synthetic };
  }
  return { ...origin, kind: 'session', event: event.name, text: scrub(detailOf(event)) };
}

function detailOf(event: AgentEvent): string {
  if ('lastMessage' in event) return event.lastMessage;
  if ('agentType' in event) return event.agentType;
  if ('source' in event) return event.source;
  if ('reason' in event) return event.reason;
  return 'message' in event ? event.message : '';
}
