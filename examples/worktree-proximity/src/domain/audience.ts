import type { Frozen } from '@agent-bundle/runtime/state';
import { agentsIn, authorsOf, isPresent, type Someone } from './agents.ts';
import type { Finding } from './findings.ts';
import { changeAt, type Side, type Snapshot } from './topology.ts';

/** A finding as it concerns one agent. */
export interface Concern {
  finding: Finding;
  /** The side that is the agent's. */
  side: 0 | 1;
  /** That side is the work of a subagent that has finished, which the agent is left to merge. */
  isInherited: boolean;
}

/** Who should hear of a finding. */
export function audienceOf(snapshot: Snapshot, finding: Finding, now: number): [agent: string, Concern][] {
  if (finding.kind === 'sharing') return finding.facts.map((id) => [id, { finding, side: 0, isInherited: false }]);
  const pieces = finding.sides.map(({ piece }) => snapshot.pieces[piece]);

  return ([0, 1] as const).flatMap((side) => {
    const [piece, other] = [pieces[side], pieces[1 - side]];
    if (!piece || !other) return [];
    const { piece: id, paths } = finding.sides[side];
    // What has landed is nobody's to change. Commits that wait to be pushed have not landed for other clones.
    const isUnpushed = !piece.isStandIn && paths.some((path) => changeAt(snapshot, id, path));
    const isApart = other.kind === 'trunk' || other.commonDir !== piece.commonDir || finding.isEstimate;
    if (piece.kind === 'trunk' && !(isUnpushed && isApart)) return [];

    const listeners = listenersOf(snapshot, finding.sides[side], now);
    if (listeners.length === 0) {
      const heirs = ownersOf(snapshot, finding.sides[side], now).flatMap((owner) => heirOf(snapshot, owner) ?? []);
      return [...new Set(heirs)].map(({ id }): [string, Concern] => [id, { finding, side, isInherited: true }]);
    }
    // One agent may edit a file in two worktrees, and needs no warning about itself.
    const areWorktrees = piece.kind === 'worktree' && other.kind === 'worktree';
    const opposite = areWorktrees ? writersOf(snapshot, finding.sides[1 - side]!) : [];
    return listeners
      .filter((agent) => opposite.length !== 1 || opposite[0] !== agent)
      .map(({ id }): [string, Concern] => [id, { finding, side, isInherited: false }]);
  });
}

type Part = Pick<Frozen<Side>, 'piece' | 'paths'>;

/** Whose work some files are: their authors', or else that of whoever is or was on the piece. */
export function ownersOf(snapshot: Snapshot, part: Part, now: number): Someone[] {
  const crew = crewOf(snapshot, part.piece);
  const present = crew.filter((agent) => isPresent(agent, now));
  return [writersOf(snapshot, part), present].find((agents) => agents.length > 0) ?? crew;
}

/** Who can act on some files: their authors, and where those cannot be reached, whoever is on the piece. */
export function listenersOf(snapshot: Snapshot, part: Part, now: number): Someone[] {
  const active = writersOf(snapshot, part).filter(({ status }) => status !== 'finished');
  if (active.some((author) => author.identified && isPresent(author, now))) return active;
  // An agent that has waited long for its person is still there.
  const crew = crewOf(snapshot, part.piece).filter((agent) => isPresent(agent, now) || agent.status === 'idle');
  return [...new Set([...active, ...crew])];
}

/** The agents in a piece's worktree, or those who worked on it before it left one. */
export function crewOf(snapshot: Snapshot, id: string): Someone[] {
  const former = snapshot.pieces[id]?.agents.flatMap((agent) => snapshot.agents[agent] ?? []) ?? [];
  return [...agentsIn(snapshot, id), ...former];
}

function writersOf(snapshot: Snapshot, { piece, paths }: Part): Someone[] {
  return [...new Set(paths.flatMap((path) => authorsOf(snapshot, piece, path)))];
}

/** The nearest agent above a finished subagent that is still there. Where the host names no parent, that is the root. */
export function heirOf({ agents }: Snapshot, subagent: Someone): Someone | undefined {
  const line = new Set([subagent]);
  for (const { status, parent, session } of line) {
    const above = agents[(parent.available && parent.value) || session];
    if (status !== 'finished' || !above) return undefined;
    if (above.status !== 'finished') return above;
    line.add(above);
  }
  return undefined;
}
