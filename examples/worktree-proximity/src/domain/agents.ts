import type { Frozen } from '@agent-bundle/runtime/state';
import { changeAt, limits, type Participant, type Sighting, type Snapshot, type Topology, trim } from './topology.ts';

export type Someone = Frozen<Participant>;

/** No host reports a crash, so this much silence is taken as a sign of one. */
const SILENCE_MS = 30 * 60_000;

export function isPresent({ status, seenAt }: Someone, now: number): boolean {
  return status !== 'finished' && now - seenAt < SILENCE_MS;
}

/** Whether an event tells anything that the topology lacks. A repeated one does not. */
export function isNews({ agents }: Snapshot, seen: Sighting): boolean {
  const known = agents[seen.id];
  if (!known?.clone || seen.seenAt - known.seenAt > 60_000 || (seen.parent.available && !known.parent.available))
    return true;
  return known.status !== seen.status || known.activity !== seen.activity || known.worktree !== seen.worktree;
}

export function recordSighting(draft: Topology, seen: Sighting): void {
  const known = draft.agents[seen.id];
  // Some events of a subagent name its parent and some do not.
  const parent = !seen.parent.available && known ? known.parent : seen.parent;
  if (known) return void Object.assign(known, seen, { parent });

  const forgotten = trim(draft.agents, limits.agents - 1, ({ seenAt }) => seenAt);
  for (const id of forgotten) forget(draft, id);
  draft.agents[seen.id] = { ...seen, startedAt: seen.seenAt, shell: null };
}

/** Calls in quick succession count as one, because the scan after each cancels the scan before. */
export function startShellCall(draft: Topology, { id, seenAt }: Sighting): void {
  const agent = draft.agents[id]!;
  agent.shell = { first: agent.shell && seenAt - agent.shell.last < 5000 ? agent.shell.first : seenAt, last: seenAt };
}

/** The stand-in for a session's unnamed subagents, which ends when the host names an actor again. */
export const standInFor = (session: string): string => `${session}:?`;

export function finishStandIn(draft: Topology, session: string): void {
  const standIn = draft.agents[standInFor(session)];
  if (!standIn || standIn.status === 'finished') return;
  finish(standIn);
  // The next one is another agent, which has been told nothing.
  delete draft.told[standIn.id];
}

export function finishSession(draft: Topology, session: string): void {
  for (const agent of Object.values(draft.agents)) if (agent.session === session) finish(agent);
}

export const CLEARED = 'cleared its conversation';

/** After `/clear` the same agent goes on under a new id, so it takes over the work of its earlier self. */
export function succeed(draft: Topology, heir: Sighting): void {
  if (draft.agents[heir.id]) return;
  const roots = Object.values(draft.agents)
    .filter(({ id, session, host, worktree }) => id === session && host === heir.host && worktree === heir.worktree)
    .sort((a, b) => b.seenAt - a.seenAt);
  // Where the host does not report the end of the old session, it is the one that last came to rest.
  const former = roots.find(({ activity }) => activity === CLEARED) ?? roots.find(({ status }) => status === 'idle');
  if (!former) return;
  delete draft.agents[former.id];
  forget(draft, former.id, heir.id);
}

/** The agents who wrote a file, the latest first. */
export function authorsOf(snapshot: Snapshot, root: string, path: string): Someone[] {
  const authors = Object.entries(changeAt(snapshot, root, path)?.authors ?? {});
  return authors.sort(([, a], [, b]) => b - a).flatMap(([id]) => snapshot.agents[id] ?? []);
}

export function agentsIn({ agents }: Snapshot, root: string): Someone[] {
  return Object.values(agents).filter(({ worktree }) => worktree === root);
}

/** The agents who are writing one file of one worktree without knowing of each other. */
export function rivalsFor(snapshot: Snapshot, root: string, path: string, now: number): Someone[] {
  const wrote = changeAt(snapshot, root, path)?.authors ?? {};
  const handedOver = (from: Someone, to: Someone): boolean =>
    from.session === to.session && (!to.identified || (from.id === from.session && wrote[from.id]! <= to.startedAt));
  const present = authorsOf(snapshot, root, path).filter((author) => isPresent(author, now));
  return present.filter((a) => present.some((b) => a !== b && !handedOver(a, b) && !handedOver(b, a)));
}

function finish(agent: Participant): void {
  if (agent.status !== 'finished') Object.assign(agent, { status: 'finished', activity: 'finished', editing: [] });
}

function forget(draft: Topology, id: string, heir?: string): void {
  delete draft.told[id];
  for (const { changes, agents } of Object.values(draft.pieces)) {
    if (heir && agents.includes(id)) agents.push(heir);
    for (const { authors } of Object.values(changes)) {
      if (heir && authors[id]) authors[heir] = authors[id];
      delete authors[id];
    }
  }
}
