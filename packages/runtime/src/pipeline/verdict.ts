import { type AgentDocument, type DocumentNode, elementName, modelText, type NodeOf } from '../document/nodes.ts';
import { isStopEvent, takesDecision } from '../events/rules.ts';
import type { Outcome } from './codec.ts';
import type { EventRoute } from '../manifest/manifest.ts';

/** What one route has said, or several together. */
export interface Verdict extends Pick<Outcome, 'input' | 'output'> {
  deny: string[];
  ask: string[];
  allow: string[];
  continue: { route: string; reason: string; max: number }[];
  context: string[];
  messages: string[];
  /** For the person, if the route failed. */
  failure?: string;
}

export function emptyVerdict(): Verdict {
  return { deny: [], ask: [], allow: [], continue: [], context: [], messages: [] };
}

/** What all of them say, but for their rewrites. */
export function joinVerdicts(verdicts: Verdict[]): Verdict {
  return {
    deny: verdicts.flatMap(({ deny }) => deny),
    ask: verdicts.flatMap(({ ask }) => ask),
    allow: verdicts.flatMap(({ allow }) => allow),
    continue: verdicts.flatMap((verdict) => verdict.continue),
    context: verdicts.flatMap(({ context }) => context),
    messages: verdicts.flatMap(({ messages, failure }) => (failure ? [...messages, failure] : messages)),
  };
}

/** What a route's document says of a call with this `input`. It throws for an error, or an element that is out of place. */
export function readVerdict(route: EventRoute, document: AgentDocument, input?: object): Verdict {
  const verdict = emptyVerdict();
  for (const node of document) {
    if (node.type === 'error') throw new Error(node.text.trim() || 'It returned <Agent.Error>.');
    const mistake = findMistake(node, route);
    if (mistake) throw new Error(`${elementName(node)} ${mistake}`);
    if (node.type === 'deny' || node.type === 'ask' || node.type === 'allow') {
      verdict[node.type].push(node.text.trim() || `Decided by ${route.file}.`);
    } else if (node.type === 'continue') {
      verdict.continue.push({ route: route.file, reason: node.text.trim() || 'Keep working.', max: node.max ?? 1 });
    } else if (node.type === 'rewrite') {
      const command = node.command === undefined ? {} : { command: node.command };
      if (changesCall(node)) verdict.input = { ...input, ...verdict.input, ...node.input, ...command };
      else verdict.output = node.output;
    } else {
      if (node.type === 'warning' || node.type === 'message') verdict.messages.push(node.text);
      verdict.context.push(modelText(node));
    }
  }
  return verdict;
}

function changesCall(node: DocumentNode): boolean {
  return node.type === 'rewrite' && (node.command !== undefined || node.input !== undefined);
}

function findMistake(node: DocumentNode, route: EventRoute): string | undefined {
  switch (node.type) {
    case 'deny':
    case 'ask':
    case 'allow':
      return takesDecision(route.event) ? undefined : `has no meaning on ${route.event}.`;
    case 'continue':
      if (!isStopEvent(route.event)) return 'belongs on stop and agent/stop.';
      // NaN arrives as null.
      return node.max === undefined || typeof node.max === 'number' ? undefined : 'needs a number as `max`.';
    case 'rewrite':
      return findRewriteMistake(node, route);
    case 'text':
      return takesDecision(route.event) && posesAsRefusal(node.text)
        ? 'is only text for the model, but reads like a decision. Return <Agent.Deny> or <Agent.Ask>.'
        : undefined;
    default:
      return undefined;
  }
}

/** A bare verdict, or the JSON that a host's own hook would print. */
function posesAsRefusal(text: string): boolean {
  const bare = /^\s*(deny|denied|block|blocked|ask)[.!]?\s*$/i;
  const native = /^\s*\{\s*"(hookSpecificOutput"|(permissionD|d)ecision"\s*:\s*"(deny|block|ask)")/;
  return bare.test(text) || native.test(text);
}

function findRewriteMistake(node: NodeOf<'rewrite'>, route: EventRoute): string | undefined {
  if (changesCall(node) === (node.output !== undefined)) return 'needs either `output`, or `command` or `input`.';
  if (!changesCall(node)) return route.event === 'tool/after' ? undefined : 'with `output` belongs on tool/after.';
  if (route.event !== 'tool/before') return 'with `command` or `input` belongs on tool/before.';
  return route.rewrites ? undefined : "needs `rewrites: true` in the route's config, so that guards see the new call.";
}
