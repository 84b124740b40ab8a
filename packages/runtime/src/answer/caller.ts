import { anonymous, type Identity } from '../context/identity.ts';
import type { HookCall, McpRequest } from '../host.ts';
import type { Memos } from '../memos.ts';
import type { Answerer } from './hook.ts';

interface Caller {
  identity: Identity;
  cwd?: string;
}

/** A call that a hook has announced and the server has not had. It never comes if the call was denied. */
interface Awaited extends Caller {
  hostPid?: number;
  at: number;
}

const longestWaitMs = 24 * 60 * 60_000;
const indistinct = anonymous('The model gave the calls of several agents the same id.');

/** Records who is about to call one of our tools, for hosts whose MCP requests do not say. */
export function noteCaller(memos: Memos, host: string, { join, session, actor }: HookCall, cwd: string): void {
  if (!join) return;
  const caller: Caller = { identity: { session, actor }, cwd };
  if (join.shared) memos.set(`caller:${host}:${join.key}`, caller);
  else
    memos.append(`caller:${host}:${join.key}`, { ...caller, hostPid: join.hostPid, at: Date.now() } satisfies Awaited);
}

export function findCaller({ codec, memos }: Answerer, request: McpRequest): Caller {
  if (request.kind === 'prompt' || (request.kind && !codec.capabilities.mcp.resourceTool)) {
    return { identity: anonymous(`Hosts do not say who asks for a ${request.kind}.`) };
  }
  const caller = codec.identifyCaller(request);
  if ('identity' in caller) return caller;
  const key = `caller:${codec.name}:${caller.key}`;
  const noted = caller.shared ? memos.get<Caller>(key) : takeAwaited(memos, key, caller.hostPid);
  return noted ?? { identity: anonymous('No hook announced this call.') };
}

/** Some models reuse call ids. A call then gets only what all who may have made it have in common. */
function takeAwaited(memos: Memos, key: string, hostPid: number | undefined): Caller | undefined {
  const all = memos.list<Awaited>(key).filter(({ at }) => Date.now() - at < longestWaitMs);
  const own = all.filter((each) => each.hostPid === hostPid);
  // A wrapper, such as a version manager's `node`, hides the host's process from its server.
  const candidates = own.length > 0 ? own : all;
  const latest = candidates.at(-1);
  if (!latest) return undefined;
  const caller = candidates.reduce<Caller>(inCommon, latest);
  memos.delete(key);
  // Nothing tells which of them has been served, so the rest are no better known.
  for (const each of all)
    if (each !== latest) memos.append(key, candidates.includes(each) ? { ...each, ...caller } : each);
  return caller;
}

function inCommon(one: Caller, other: Caller): Caller {
  const [actor, otherActor] = [one.identity.actor, other.identity.actor];
  if (actor.available && otherActor.available && actor.value.id === otherActor.value.id) return one;
  const agreed = <Value>(a: Value, b: Value): Value | undefined =>
    JSON.stringify(a) === JSON.stringify(b) ? a : undefined;
  const session = agreed(one.identity.session, other.identity.session) ?? indistinct.session;
  return { identity: { ...indistinct, session }, cwd: agreed(one.cwd, other.cwd) };
}
