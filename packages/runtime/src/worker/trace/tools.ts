import { selectsEvent, toolOf } from '../../events/rules.ts';
import type { AgentEvent, Tool } from '../../events/types.ts';
import type { Manifest } from '../../manifest/manifest.ts';
import type { HookCall, Outcome } from '../../pipeline/codec.ts';
import { pathWithin } from '../../platform/paths/index.ts';
import type { TraceBuffer } from '../../wire/trace-buffer.ts';
import type { ToolState, TraceEntry } from '../../wire/trace.ts';
import { maxTraceText, type Scrub } from './scrub.ts';

/** What the entries of one request have in common. */
export type Origin = Pick<TraceEntry, 'id' | 'revision' | 'at' | 'host' | 'actor' | 'timings'>;

/** Keeps one entry for each tool call, whichever hooks and MCP requests tell of it. */
export interface ToolTracker {
  /** Gives the next revision of the entry of a hook's tool call. */
  hook(origin: Origin, call: HookCall, outcome: Outcome, scrub: Scrub): TraceEntry;
  /** Gives a call of one of the plugin's own tools the entry that a hook made for it, if one did. */
  begin(entry: TraceEntry<'tool'>): TraceEntry<'tool'>;
  end(begun: TraceEntry<'tool'>, result: Pick<TraceEntry<'tool'>, 'state' | 'output' | 'timings'>): TraceEntry;
}

interface OpenCall {
  id: string;
  callId?: string;
  /** The plugin's own server has had it. */
  isServed?: boolean;
}

/** A later hook has the higher revision even in a worker that never saw the earlier ones. */
const stages: Record<string, number> = { 'tool/before': 1, 'permission/request': 2, 'tool/after': 3 };
const maxOpenCalls = 256;
const maxNameLength = 200;

export function createToolTracker({ hooks, servers }: Manifest, buffer: Pick<TraceBuffer, 'get'>): ToolTracker {
  /** The entries of unfinished calls, by who calls what. */
  const open = new Map<string, OpenCall>();
  /** The latest entry under each call id, and how far it has come. */
  const latest = new Map<string, { id: string; stage: number }>();
  const ownTools = servers.flatMap((server) => server.tools.map((tool) => `${server.name}/${tool.name}`));

  /** Every worker names a call's entry by `key`. Some models reuse ids, so a hook that repeats a stage starts a new one. */
  function entryUnder(key: string, stage: number, freshId: string, begunId: string | undefined): string {
    const earlier = latest.get(key);
    const id = begunId ?? (!earlier ? key : stage > earlier.stage ? earlier.id : freshId);
    remember(latest, key, { id, stage });
    return id;
  }

  /** Each host spells an MCP tool's name its own way, but all end it with the server and the tool. */
  function nameOf({ kind, name }: Tool): string {
    const words = (text: string): string => `_${text}`.replace(/[-_/]+/g, '_');
    return (kind === 'mcp' && ownTools.find((own) => words(name).endsWith(words(own)))) || name;
  }

  function revise(entry: TraceEntry<'tool'>): TraceEntry<'tool'> {
    const earlier = buffer.get(entry.id);
    if (earlier?.kind !== 'tool') return entry;
    const revision = Math.max(entry.revision, earlier.revision + 1);
    return {
      ...earlier,
      ...entry,
      at: earlier.at,
      revision,
      timings: [...earlier.timings.slice(-3), ...entry.timings],
    };
  }

  function stateOf(host: string, event: AgentEvent, { decision }: Outcome): ToolState {
    if (event.name === 'tool/after') return event.tool.ok === false ? 'failed' : 'done';
    if (decision?.kind === 'deny') return 'denied';
    if (decision ? decision.kind === 'ask' : event.name === 'permission/request') return 'asked';
    const seesEnd = hooks[host]?.some((hook) => hook.event === 'tool/after' && selectsEvent(hook.tools, event));
    return seesEnd ? 'running' : 'passed';
  }

  return {
    hook(origin, { event, callId }, outcome, scrub) {
      const tool = toolOf(event)!;
      const name = scrub(nameOf(tool), maxNameLength);
      const text = scrub(describeTool(tool, event.cwd));
      const signature = signatureOf({ ...origin, name, text });
      const known = open.get(signature);
      const begun =
        event.name === 'tool/after' || (event.name !== 'tool/before' && !known?.isServed) ? known : undefined;
      const revision = stages[event.name]!;
      const begunId = callId === undefined || begun?.isServed || begun?.callId === callId ? begun?.id : undefined;
      const id =
        callId === undefined
          ? (begunId ?? origin.id)
          : entryUnder(`${callerOf(origin)}/${callId}/${name}`, revision, origin.id, begunId);
      const served = begun?.isServed ? buffer.get(id) : undefined;
      // Not every host tells a hook that a call failed, but the plugin's own server knows.
      const hasFailed = served?.kind === 'tool' && served.state === 'failed';
      const state = hasFailed ? 'failed' : stateOf(origin.host, event, outcome);
      open.delete(signature);
      if (event.name !== 'tool/after' && state !== 'denied') remember(open, signature, { id, callId });
      return revise({ ...origin, id, revision, kind: 'tool', name, toolKind: tool.kind, state, text });
    },
    begin(entry) {
      const signature = signatureOf(entry);
      const begun = open.get(signature);
      const id = begun && !begun.isServed ? begun.id : entry.id;
      remember(open, signature, { id, isServed: true });
      return revise({ ...entry, id });
    },
    end: (begun, result) => revise({ ...begun, ...result, revision: begun.revision + 1 }),
  };
}

function remember<Value>(recent: Map<string, Value>, key: string, value: Value): void {
  recent.delete(key);
  if (recent.set(key, value).size > maxOpenCalls) recent.delete(recent.keys().next().value!);
}

function callerOf({ actor, host }: Origin): string {
  return actor?.id ?? host;
}

function signatureOf(call: Origin & { name: string; text: string }): string {
  return `${callerOf(call)}\0${call.name}\0${call.text}`;
}

/** Never what a file holds or is about to hold, which may be a secret. */
function describeTool({ command, files, input }: Tool, cwd: string): string {
  if (command !== undefined) return command;
  if (files.length === 0) return describeInput(input);
  return files.map(({ path }) => pathWithin(cwd, path) || path).join('\n');
}

/** Arguments as JSON. A text too long to show is left out whole, so that no secret is cut in half before it is masked. */
export function describeInput(input: unknown): string {
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === 'string' && value.length > maxTraceText ? `(${value.length} characters)` : value;
  return JSON.stringify(input ?? {}, shorten);
}
