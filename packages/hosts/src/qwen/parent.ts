import { join } from 'node:path';
import { actorId, type Known, known, unavailable } from '@agent-bundle/runtime/host';
import { type Fields, textOf } from '../common/fields.ts';
import { readLayer } from '../common/switches.ts';

/** Where Qwen Code describes a subagent. */
export function agentRecord(transcript: string, session: string, agent: string): string {
  const safe = (name: string): string => name.replace(/[^\w-]/g, '_');
  return join(transcript, '../../subagents', safe(session), `agent-${safe(agent)}.meta.json`);
}

/** No payload names a parent. The record does, with null for the root. */
export function findQwenParent(session: string, agent: string, native: Fields): Known<string> {
  const transcript = textOf(native.transcript_path);
  const { agentId, parentAgentId } = transcript
    ? readLayer(agentRecord(transcript, session, agent)).settings
    : ({} as Fields);
  if (agentId !== agent || parentAgentId === undefined)
    return unavailable("Qwen Code has not recorded this subagent's parent.");
  return known(actorId('qwen', session, textOf(parentAgentId)), 'derived');
}
