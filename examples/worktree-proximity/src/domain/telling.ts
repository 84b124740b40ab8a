import { agentsIn, authorsOf, isPresent, type Someone } from './agents.ts';
import { isInFlux } from './changes.ts';
import { GRAVITY } from './overlaps.ts';
import type { Answer, Finding, Source } from './proximity.ts';
import { idOf } from './questions.ts';
import { changeAt, limits, type Overlap, type Snapshot } from './topology.ts';
import { describeEnd, describeFinding, type Party } from './wording.ts';

export interface Telling {
  agent: Someone;
  text: string;
}

/** What to do about one overlap. */
export interface Step {
  id: string;
  /** Earlier warnings to take back, with what to say to those who had them. */
  withdraw: { agentId: string; facts: readonly string[]; retraction?: string }[];
  tell: Telling[];
  /** What to record, less the tellings above. Null ends the overlap. */
  overlap: Overlap | null;
}

export interface Occasion {
  source: Pick<Source, 'branch'>;
  /** When the files were read. */
  at: number;
  /** The answers are about an edit that may yet be refused, so they can raise a warning but not end one. */
  proposed: boolean;
}

/** Turns answers into who must hear what: both sides, each once, and again only when the facts change. The gravest come first. */
export function planTellings(snapshot: Snapshot, answers: Answer[], occasion: Occasion): Step[] {
  const gravity = ({ overlap }: Step): number => (overlap ? GRAVITY[overlap.level] : GRAVITY.Conflict);
  const steps = answers.flatMap((answer) => plan(snapshot, answer, occasion) ?? []);
  return steps.sort((a, b) => gravity(b) - gravity(a)).slice(0, limits.overlaps);
}

function plan(snapshot: Snapshot, { question, finding }: Answer, occasion: Occasion): Step | undefined {
  const id = idOf(question);
  const standing = snapshot.overlaps[id];
  const told = Object.keys(standing?.told ?? {});
  const takeBack = (retraction?: string): Step['withdraw'] =>
    told.map((agentId) => ({ agentId, facts: standing!.facts, retraction }));
  const eased = standing?.level === 'Conflict' && finding?.level === 'Nearby';

  if (standing && (!finding || eased)) {
    const files = [standing.path, ...standing.importers];
    const unsettled = standing.worktrees.some((root) =>
      files.some((file) => isInFlux(snapshot, root, file, occasion.at)),
    );
    if (occasion.proposed || unsettled) return undefined;
  }
  if (!finding) {
    if (!standing) return undefined;
    const retraction = describeEnd(standing, (root) => occasion.source.branch(root));
    return { id, withdraw: takeBack(retraction), tell: [], overlap: null };
  }

  const { kind, worktrees, path, level, importers } = finding;
  const isNew = finding.facts.some((fact) => !standing?.facts.includes(fact));
  const tell = audience(snapshot, finding, occasion)
    .filter(({ agent }) => isNew || !told.includes(agent.id))
    .map(({ agent, side, other }) => ({
      agent,
      text: describeFinding(finding, { side, other, eased: eased && told.includes(agent.id), now: occasion.at }),
    }));
  if (tell.length === 0 && !(standing && isNew)) return undefined;
  const kept = standing && !isNew ? standing : { facts: finding.facts.toSorted(), told: {} };
  return {
    id,
    withdraw: isNew ? takeBack() : [],
    tell,
    overlap: {
      kind,
      worktrees: [...worktrees],
      path,
      level,
      importers,
      facts: [...kept.facts],
      told: { ...kept.told },
    },
  };
}

interface Listener {
  agent: Someone;
  side: 0 | 1;
  other: Party;
}

function audience(snapshot: Snapshot, finding: Finding, { source, at }: Occasion): Listener[] {
  const party = (root: string, agents: Someone[]): Party => {
    const { landed = false, movedTo = null } = changeAt(snapshot, root, finding.path) ?? {};
    return { root, branch: source.branch(root), agents, landed, movedTo };
  };
  if (finding.kind === 'sharing') {
    const rivals = finding.facts.flatMap((id) => snapshot.agents[id] ?? []);
    const others = (agent: Someone): Someone[] => rivals.filter((rival) => rival !== agent);
    return rivals.map((agent) => ({ agent, side: 0, other: party(finding.worktrees[0], others(agent)) }));
  }

  const sides = finding.worktrees.map((root, side) =>
    peopleBehind(snapshot, root, side === 1 && finding.kind === 'exports' ? finding.importers : [finding.path], at),
  );
  return ([0, 1] as const).flatMap((side) => {
    const { owners } = sides[1 - side]!;
    return sides[side]!.listeners.flatMap((agent) => {
      const others = owners.filter((owner) => owner !== agent);
      // One agent may edit a file in two worktrees, and needs no warning about itself.
      if (others.length === 0 && owners.length > 0) return [];
      return { agent, side, other: party(finding.worktrees[1 - side]!, others) };
    });
  });
}

/** Whose work some files are, and who should hear about them: their authors, or else whoever is in the worktree. */
function peopleBehind(
  snapshot: Snapshot,
  root: string,
  paths: string[],
  now: number,
): { owners: Someone[]; listeners: Someone[] } {
  const authors = [...new Set(paths.flatMap((path) => authorsOf(snapshot, root, path)))];
  const unmerged = paths.some((path) => !changeAt(snapshot, root, path)?.landed);
  const residents = unmerged ? agentsIn(snapshot, root) : [];
  const present = residents.filter((agent) => isPresent(agent, now));
  const active = authors.filter(({ status }) => status !== 'finished');
  const reached = active.some((author) => author.identified && isPresent(author, now));
  return {
    owners: [authors, present, residents].find((agents) => agents.length > 0) ?? [],
    listeners: reached ? active : [...new Set([...active, ...present])],
  };
}
