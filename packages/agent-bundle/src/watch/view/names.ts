import { participants, type TraceEntry } from '../../trace/model.ts';

/** The host and the end of an actor's id, because ids that are ordered by time begin alike. */
export function shortName(actorId: string): string {
  const [host, ...rest] = actorId.split(':');
  const last = rest.at(-1);
  return last === undefined ? actorId : `${host}:${last.length > 9 ? last.slice(-6) : last}`;
}

export function addresseeOf({ recipient }: TraceEntry<'notice'>): string {
  if ('actorId' in recipient) return shortName(recipient.actorId);
  return 'worktree' in recipient ? `worktree ${recipient.worktree}` : `session ${shortName(recipient.sessionId)}`;
}

/** Whether an entry is by or to the one named: a host, a session with its subagents, or an agent, in full or short. */
export function concerns(entry: TraceEntry, name: string): boolean {
  if (entry.host === name) return true;
  return participants(entry).some((id) => lineage(id).some((each) => each === name || shortName(each) === name));
}

function lineage(actorId: string): string[] {
  return actorId.split(':').map((_, index, parts) => parts.slice(0, index + 1).join(':'));
}
