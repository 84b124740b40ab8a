import {
  type AgentEvent,
  anonymous,
  type HookCall,
  type Identity,
  type Known,
  rootIdentity,
  subagentIdentity,
} from '@agent-bundle/runtime/host';
import { type Fields, textOf } from './fields.ts';

/** Finds a subagent's parent, as an actor id. */
export type ParentFinder = (session: string, agent: string, native: Fields) => Known<string>;

/** Adds the ids that a payload gives to its event. */
export function toHookCall(host: string, event: AgentEvent, findParent: ParentFinder): HookCall {
  const { native } = event;
  return {
    event,
    ...identify(host, native, findParent),
    callId: textOf(native.tool_use_id) || undefined,
    continued: native.stop_hook_active === true,
  };
}

function identify(host: string, native: Fields, findParent: ParentFinder): Identity {
  const session = textOf(native.session_id);
  const agent = textOf(native.agent_id);
  if (!session) return anonymous("The host's payload has no session id.");
  return agent
    ? subagentIdentity(host, session, agent, findParent(session, agent, native))
    : rootIdentity(host, session);
}
