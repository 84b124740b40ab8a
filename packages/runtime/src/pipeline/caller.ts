import { hash } from 'node:crypto';
import { anonymous, type Identity } from '../identity/identity.ts';
import { toolOf } from '../events/rules.ts';
import type { HookCall, McpRequest } from './codec.ts';
import type { Memos } from './memos.ts';
import type { Pipeline } from './runner.ts';

export interface Caller {
  identity: Identity;
  cwd?: string;
  transcript?: string;
}

/** A call that a hook has announced and the server has not had. It never comes if the call was denied. */
interface Awaited extends Caller {
  hostPid?: number;
  /** A hash of its arguments. */
  input: string;
  expires: number;
  /** It takes back the announcement of this call, which runs side by side with it and may come later. */
  denied?: true;
}

/** The person may take this long to permit a call. */
const longestWaitMs = 24 * 60 * 60_000;
/** For a call that can no longer be told from others, and would make the next ones anonymous too. */
const indistinctWaitMs = 60_000;
const indistinct = anonymous('The model gave the calls of several agents the same id.');

/** The latest calls that each worker has served, by which it notices that a model reuses ids. */
const served = new WeakMap<Memos, string[]>();
const servedKept = 256;

/** Records who is about to call one of our tools, for hosts whose MCP requests do not say. */
export function noteCaller(memos: Memos, host: string, call: HookCall, cwd: string): void {
  const { join, session, actor, transcript } = call;
  if (join?.shared)
    memos.set(keyOf(host, join.key), { identity: { session, actor }, cwd, transcript } satisfies Caller);
  else if (join) memos.append(keyOf(host, join.key), { ...awaited(call), cwd, transcript });
}

/** Records that an announced call will not come. */
export function noteDenial(memos: Memos, host: string, call: HookCall): void {
  if (!call.join || call.join.shared || toolOf(call.event)?.kind !== 'mcp') return;
  memos.append(keyOf(host, call.join.key), { ...awaited(call), denied: true } satisfies Awaited);
}

export function findCaller({ codec, memos }: Pipeline, request: McpRequest): Caller {
  if (request.kind === 'prompt' || (request.kind && !codec.capabilities.mcp.resourceTool)) {
    return { identity: anonymous(`Hosts do not say who asks for a ${request.kind}.`) };
  }
  const caller = codec.identifyCaller(request);
  if ('identity' in caller) return caller;
  const key = keyOf(codec.name, caller.key);
  const noted = caller.shared ? memos.get<Caller>(key) : takeAwaited(memos, key, caller.hostPid, request.input);
  return noted ?? { identity: anonymous('No hook announced this call.') };
}

function keyOf(host: string, join: string): string {
  return `caller:${host}:${join}`;
}

function awaited({ event, join, session, actor }: HookCall): Awaited {
  const input = hashOf(join?.input ?? toolOf(event)?.input);
  return { identity: { session, actor }, hostPid: join?.hostPid, input, expires: Date.now() + longestWaitMs };
}

function hashOf(input: unknown): string {
  return hash('sha256', JSON.stringify(input ?? {}), 'base64url');
}

/** Some models reuse call ids. A call then gets only what all who may have made it have in common. */
function takeAwaited(memos: Memos, key: string, hostPid: number | undefined, input: unknown): Caller | undefined {
  const all = stillAwaited(memos.list<Awaited>(key));
  // Old hosts do not tell a hook their process, and on Windows a server cannot know it.
  const own = all.filter((each) => !each.hostPid || !hostPid || each.hostPid === hostPid);
  const isReused = markServed(memos, `${hostPid}:${key}`);
  // Long arguments are slow to hash, and most calls have no rival.
  const wanted = own.length > (isReused ? 0 : 1) ? hashOf(input) : undefined;
  const alike = own.filter((each) => each.input === wanted);
  // Other arguments are a hook's rewrite if the id is unique. If it is not, they may be those of another call.
  const candidates = alike.length > 0 || isReused ? alike : own;
  const latest = candidates.at(-1);
  if (!latest) return undefined;
  const caller = candidates.reduce<Caller>(inCommon, latest);
  memos.delete(key);
  for (const each of all.filter((other) => other !== latest)) {
    // Nothing tells which of them has been served, so the rest are no better known.
    const expires = Math.min(each.expires, Date.now() + indistinctWaitMs);
    const isBlurred = candidates.includes(each) && caller !== latest;
    memos.append(key, isBlurred ? { ...each, ...caller, expires } : each);
  }
  return caller;
}

/** Each denial cancels one announcement. */
function stillAwaited(notes: Awaited[]): Awaited[] {
  const callOf = ({ identity, hostPid, input }: Awaited): string => JSON.stringify([identity, hostPid, input]);
  const waiting = notes.filter(({ denied }) => !denied);
  for (const denial of notes.filter(({ denied }) => denied)) {
    const index = waiting.findIndex((each) => callOf(each) === callOf(denial));
    if (index >= 0) waiting.splice(index, 1);
  }
  return waiting.filter(({ expires }) => expires > Date.now());
}

/** Returns whether a call of this name has been served before. */
function markServed(memos: Memos, call: string): boolean {
  const calls = served.get(memos) ?? [];
  served.set(memos, [...calls.slice(1 - servedKept), call]);
  return calls.includes(call);
}

function inCommon(one: Caller, other: Caller): Caller {
  const [actor, otherActor] = [one.identity.actor, other.identity.actor];
  if (actor.available && otherActor.available && actor.value.id === otherActor.value.id) return one;
  const agreed = <Value>(a: Value, b: Value): Value | undefined =>
    JSON.stringify(a) === JSON.stringify(b) ? a : undefined;
  const session = agreed(one.identity.session, other.identity.session) ?? indistinct.session;
  return { identity: { ...indistinct, session }, cwd: agreed(one.cwd, other.cwd) };
}
