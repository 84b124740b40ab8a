import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Identity, Memos } from '@agent-bundle/runtime/host';
import { actorId, anonymous, known, rootIdentity, subagentIdentity, unavailable } from '@agent-bundle/runtime/host';
import { type Fields, textOf } from '../common/fields.ts';
import { copilotFolder } from './folders.ts';

/*
 * In a subagent's events, `sessionId` is its own id, the session's, or neither. The session is named for certain only
 * by the folder of `transcriptPath`, which the start event has and tool events lack.
 */

/** All that tells who raises an event. */
export interface Ids {
  session: string;
  agent?: string;
  /** The session's id, for a child of the root. */
  parent?: string;
}

function keyOf(agent: string): string {
  return `session-of:copilot:${agent}`;
}

function transcriptSession({ transcriptPath }: Fields): string | undefined {
  return transcriptPath ? basename(dirname(textOf(transcriptPath))) : undefined;
}

export function noteSubagent(native: Fields, memos: Memos): void {
  const session = transcriptSession(native);
  if (session) memos.set(keyOf(textOf(native.agentId)), session);
}

export function readIds(native: Fields, memos: Memos, env: NodeJS.ProcessEnv): Ids {
  const [agent, parent] = [textOf(native.agentId), textOf(native.parentAgentId)];
  if (!agent) return { session: textOf(native.sessionId) };
  // Only a session has a folder.
  const isSession = (id: string): boolean => id !== '' && existsSync(join(copilotFolder(env), 'session-state', id));
  const session = transcriptSession(native) ?? memos.get<string>(keyOf(agent)) ?? (isSession(parent) ? parent : '');
  return { session, agent, parent };
}

export function identify({ session, agent, parent }: Ids): Identity {
  if (!session) return anonymous('Copilot CLI did not name the session.');
  if (!agent) return rootIdentity('copilot', session);
  const parentId = parent
    ? known(actorId('copilot', session, parent === session ? undefined : parent), 'native')
    : unavailable("Copilot CLI did not name this agent's parent.");
  return subagentIdentity('copilot', session, agent, parentId);
}
