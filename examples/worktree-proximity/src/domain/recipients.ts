import type { Someone } from './agents.ts';
import { crewOf, heirOf } from './audience.ts';
import { describePiece, goesBy } from './names.ts';
import type { Snapshot } from './topology.ts';

/** Whom a name means: one agent, or all who are on a branch. A parent stands in for a subagent that has finished. */
export function recipientsOf(snapshot: Snapshot, name: string, sender: string, viewer: string): Someone[] {
  const pieces = Object.keys(snapshot.pieces).filter((id) => goesBy(snapshot, id, viewer, name));
  const named = [
    ...Object.values(snapshot.agents).filter(({ id }) => id === name),
    // An agent may write in a worktree other than its own.
    ...pieces.flatMap((id) => [...crewOf(snapshot, id), ...authorsIn(snapshot, id)]),
  ];
  const canHear = (agent: Someone): boolean => isReachable(agent) && agent.id !== sender;
  const direct = named.filter(canHear);
  return [
    ...new Set(direct.length > 0 ? direct : named.flatMap((agent) => heirOf(snapshot, agent) ?? []).filter(canHear)),
  ];
}

/** The names by which the other agents can be reached. */
export function addressesIn(snapshot: Snapshot, sender: string, viewer: string): string[] {
  const others = Object.values(snapshot.agents).filter((agent) => isReachable(agent) && agent.id !== sender);
  return others.map(({ id, worktree }) => (snapshot.pieces[worktree] ? describePiece(snapshot, worktree, viewer) : id));
}

const isReachable = ({ identified, status }: Someone): boolean => identified && status !== 'finished';

function authorsIn({ pieces, agents }: Snapshot, id: string): Someone[] {
  const names = new Set(Object.values(pieces[id]!.changes).flatMap(({ authors }) => Object.keys(authors)));
  return [...names].flatMap((name) => agents[name] ?? []);
}
