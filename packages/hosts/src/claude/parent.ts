import { readFileSync } from 'node:fs';
import { actorId, type Known, known, unavailable } from '@agent-bundle/runtime/host';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';

/** No payload names a parent. A file beside the transcript does, from just after the subagent's start. */
export function findClaudeParent(session: string, agent: string, native: Fields): Known<string> {
  const folder = textOf(native.transcript_path).replace(/\.jsonl$/, '');
  try {
    const meta = fieldsOf(JSON.parse(readFileSync(`${folder}/subagents/agent-${agent}.meta.json`, 'utf8')));
    const parent = textOf(meta.parentAgentId);
    // The file leaves the parent out when the root made the call.
    if (parent || textOf(meta.toolUseId)) return known(actorId('claude', session, parent), 'derived');
    return unavailable('Claude Code did not record which call started this subagent.');
  } catch {
    return unavailable("Claude Code has not recorded this subagent's parent yet.");
  }
}
