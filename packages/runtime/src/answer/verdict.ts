import { type AgentDocument, type DocumentNode, elementName, modelText, type NodeOf } from '../document/nodes.ts';
import { isStopEvent, takesDecision } from '../events/rules.ts';
import type { Outcome } from '../host.ts';
import type { EventRoute } from '../manifest.ts';

/** What the routes of one hook have said so far. */
export interface Verdict extends Pick<Outcome, 'input' | 'output'> {
  deny: string[];
  ask: string[];
  allow: string[];
  continue: { route: string; reason: string; max: number }[];
  context: string[];
  messages: string[];
}

export function emptyVerdict(): Verdict {
  return { deny: [], ask: [], allow: [], continue: [], context: [], messages: [] };
}

/** Adds a route's document. It throws, adding nothing, if the document holds an element that the event cannot take. */
export function addDocument(verdict: Verdict, route: EventRoute, document: AgentDocument, input?: object): void {
  for (const node of document) {
    const mistake = findMistake(node, route);
    if (mistake) throw new Error(`${elementName(node)} ${mistake}`);
  }
  // An Allow was given for the call as it then stood.
  if (document.some(changesCall)) verdict.allow = [];
  for (const node of document) {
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
      // Infinity and NaN arrive as null.
      return node.max === undefined || typeof node.max === 'number' ? undefined : 'needs a finite number as `max`.';
    case 'rewrite':
      return findRewriteMistake(node, route);
    default:
      return undefined;
  }
}

function findRewriteMistake(node: NodeOf<'rewrite'>, route: EventRoute): string | undefined {
  if (changesCall(node) === (node.output !== undefined)) return 'needs either `output`, or `command` or `input`.';
  if (!changesCall(node)) return route.event === 'tool/after' ? undefined : 'with `output` belongs on tool/after.';
  if (route.event !== 'tool/before') return 'with `command` or `input` belongs on tool/before.';
  return route.rewrites ? undefined : "needs `rewrites: true` in the route's config, so that guards see the new call.";
}
