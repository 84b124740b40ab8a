import { relative } from 'node:path';
import { selectsEvent, toolOf } from '../events/rules.ts';
import type { AgentEvent, Tool } from '../events/types.ts';
import type { HookCall, Outcome } from '../host.ts';
import type { Manifest } from '../manifest.ts';
import type { TraceBuffer } from './buffer.ts';
import type { ToolState, TraceEntry } from './entries.ts';
import type { Origin } from './hook.ts';
import { maxTraceText, type Scrub } from './scrub.ts';

/** Gives the next revision of the entry of a hook's tool call. */
export type ToolTracker = (origin: Origin, call: HookCall, outcome: Outcome, scrub: Scrub) => TraceEntry;

/** A later hook has the higher revision even in a worker that never saw the earlier ones. */
const stages: Record<string, number> = { 'tool/before': 1, 'permission/request': 2, 'tool/after': 3 };
const maxOpenCalls = 256;
const maxNameLength = 200;

export function createToolTracker({ hooks }: Manifest, held: Pick<TraceBuffer, 'get'>): ToolTracker {
  /** For hooks that carry no call id: the entries of unfinished calls, by who calls what. */
  const open = new Map<string, string>();

  function stateOf(host: string, event: AgentEvent, { decision }: Outcome): ToolState {
    if (event.name === 'tool/after') return event.tool.ok === false ? 'failed' : 'done';
    if (decision?.kind === 'deny') return 'denied';
    if (decision ? decision.kind === 'ask' : event.name === 'permission/request') return 'asked';
    const seesEnd = hooks[host]?.some((hook) => hook.event === 'tool/after' && selectsEvent(hook.tools, event));
    return seesEnd ? 'running' : 'passed';
  }

  return (origin, { event, callId }, outcome, scrub) => {
    const tool = toolOf(event)!;
    const name = scrub(tool.name, maxNameLength);
    const text = scrub(describeTool(tool, event.cwd));
    const state = stateOf(origin.host, event, outcome);

    const caller = origin.actor?.id ?? origin.host;
    const signature = `${caller}\0${name}\0${text}`;
    const begun = event.name === 'tool/before' ? undefined : open.get(signature);
    const id = callId === undefined ? (begun ?? origin.id) : `${caller}/${callId}`;
    open.delete(signature);
    if (event.name !== 'tool/after' && state !== 'denied') open.set(signature, id);
    if (open.size > maxOpenCalls) open.delete(open.keys().next().value!);

    const earlier = held.get(id);
    const revision = Math.max(stages[event.name]!, (earlier?.revision ?? 0) + 1);
    const timings = [...(earlier?.timings.slice(-2) ?? []), ...origin.timings];
    const at = earlier?.at ?? origin.at;
    return { ...origin, id, revision, at, timings, kind: 'tool', name, toolKind: tool.kind, state, text };
  };
}

/** Never what a file holds or is about to hold, which may be a secret. */
function describeTool({ command, files, input }: Tool, cwd: string): string {
  if (command !== undefined) return command;
  if (files.length === 0) return describeInput(input);
  return files.map(({ path }) => (path.startsWith(`${cwd}/`) ? relative(cwd, path) : path)).join('\n');
}

/** Arguments as JSON. A text too long to show is left out whole, so that no secret is cut in half before it is masked. */
export function describeInput(input: unknown): string {
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === 'string' && value.length > maxTraceText ? `(${value.length} characters)` : value;
  return JSON.stringify(input ?? {}, shorten);
}
