import type { AgentEvent, EventName, Tool } from './types.ts';

const toolEvents: readonly EventName[] = ['tool/before', 'tool/after', 'permission/request'];
const guardEvents: readonly EventName[] = ['tool/before', 'permission/request'];

export function isToolEvent(name: EventName): boolean {
  return toolEvents.includes(name);
}

/** Whether a route of this event may return `Deny`, `Ask` or `Allow`. */
export function takesDecision(name: EventName): boolean {
  return guardEvents.includes(name) || name === 'prompt/submit';
}

export function isStopEvent(name: EventName): boolean {
  return name === 'stop' || name === 'agent/stop';
}

/** Whether it concerns the session or the person's turn, and not the work of some agent in it. */
export function isRootEvent(name: EventName): boolean {
  return name.startsWith('session/') || name === 'prompt/submit' || name === 'stop';
}

export function endsActor(name: EventName): boolean {
  return name === 'agent/stop' || name === 'session/end';
}

export function defaultOnError(name: EventName): 'block' | 'continue' {
  return guardEvents.includes(name) ? 'block' : 'continue';
}

export function toolOf(event: AgentEvent): Tool | undefined {
  return 'tool' in event ? event.tool : undefined;
}

/** Whether a route's `config.tools`, a list of kinds and native names, selects this event. */
export function selectsEvent(tools: readonly string[] | undefined, event: AgentEvent): boolean {
  const tool = toolOf(event);
  return !tool || namesTool(tools, tool) || borrowedKind(tools, tool) !== undefined;
}

export function namesTool(tools: readonly string[] | undefined, { kind, name }: Tool): boolean {
  return !tools || tools.includes(kind) || tools.includes(name);
}

/** Some tools touch files on their way to something else. The kinds `read` and `edit` select those calls too. */
function borrowedKind(tools: readonly string[] | undefined, tool: Tool): 'read' | 'edit' | undefined {
  if (tool.kind === 'read' || tool.kind === 'edit' || namesTool(tools, tool)) return undefined;
  const kinds = tool.files.map(({ op }) => (op === 'read' ? 'read' : 'edit'));
  return kinds.findLast((kind) => tools?.includes(kind));
}

/** The event as a route gets it, which is never with a kind of tool that it did not select. */
export function asSelected(tools: readonly string[] | undefined, event: AgentEvent): AgentEvent {
  const tool = toolOf(event);
  const kind = tool && borrowedKind(tools, tool);
  return kind ? ({ ...event, tool: { ...tool, kind } } as AgentEvent) : event;
}
