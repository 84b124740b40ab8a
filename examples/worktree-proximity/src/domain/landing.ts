/** A piece that is to land. */
export interface Candidate {
  id: string;
  /** The pieces whose commits it holds, which land before it. */
  restsOn: readonly string[];
  /** For each file, the pieces with which it collides there. One that is no candidate, such as a trunk, has landed. */
  rivals: ReadonlyMap<string, readonly string[]>;
}

export interface Landing {
  id: string;
  /** The files that it has to settle, and the pieces that it meets in them. */
  files: string[];
  meets: string[];
}

/** A larger group of pieces that all hang together is ordered by a rule of thumb. */
export const MAX_EXACT = 14;

/**
 * Each two rivals meet in any order, so an order can only choose who settles what. This one has the fewest landings
 * that stop, and then the fewest files to settle. Those that land cleanly come as early as they can.
 */
export function planLanding(candidates: Candidate[]): Landing[] {
  const order = groupsOf(candidates).flatMap((group) =>
    group.length > MAX_EXACT ? guessOrder(group) : bestOrder(group),
  );
  const waiting = new Set(order.map(({ id }) => id));
  const landings = order.map((candidate) => {
    waiting.delete(candidate.id);
    return landingOf(candidate, waiting);
  });
  // A clean landing comes before all of its rivals already, so moving it forward changes nothing for them.
  const early = new Set<string>();
  for (const [index, { id, restsOn }] of order.entries()) {
    const isFree = restsOn.every((base) => early.has(base) || !order.some((other) => other.id === base));
    if (isFree && landings[index]!.files.length === 0) early.add(id);
  }
  return landings.toSorted((a, b) => Number(early.has(b.id)) - Number(early.has(a.id)));
}

function landingOf({ id, rivals }: Candidate, waiting: ReadonlySet<string>): Landing {
  const met = [...rivals].filter(([, others]) => others.some((other) => !waiting.has(other)));
  const meets = new Set(met.flatMap(([, others]) => others.filter((other) => !waiting.has(other))));
  return { id, files: met.map(([file]) => file), meets: [...meets] };
}

const linksOf = ({ restsOn, rivals }: Candidate): string[] => [...restsOn, ...[...rivals.values()].flat()];

/** The order within one group has no bearing on another. */
function groupsOf(candidates: Candidate[]): Candidate[][] {
  const links = new Map(candidates.map((each) => [each, new Set(linksOf(each))]));
  const left = new Set(candidates);
  const groups: Candidate[][] = [];
  for (const first of left) {
    const group = new Set([first]);
    for (const member of group) {
      left.delete(member);
      for (const other of left)
        if (links.get(member)!.has(other.id) || links.get(other)!.has(member.id)) group.add(other);
    }
    groups.push(candidates.filter((each) => group.has(each)));
  }
  return groups;
}

/** More than any count of files. */
const STOP = 2 ** 32;

/** What a landing costs depends only on which pieces came before it, so the best order of each set builds on its subsets'. */
function bestOrder(group: Candidate[]): Candidate[] {
  const bits = new Map(group.map(({ id }, index) => [id, 1 << index]));
  const landed = 1 << group.length;
  const setOf = (ids: readonly string[]): number => ids.reduce((set, id) => set | (bits.get(id) ?? landed), 0);
  const members = group.map(({ restsOn, rivals }) => {
    const fileCounts = new Map<number, number>();
    for (const set of [...rivals.values()].map(setOf)) fileCounts.set(set, (fileCounts.get(set) ?? 0) + 1);
    return { needs: setOf(restsOn) & ~landed, fileCounts };
  });

  const costs = new Float64Array(landed).fill(Infinity, 1);
  const lasts = new Uint8Array(landed);
  for (let before = 0; before < landed; before++) {
    for (const [index, { needs, fileCounts }] of members.entries()) {
      const after = before | (1 << index);
      if (after === before || (needs & before) !== needs) continue;
      let files = 0;
      for (const [set, count] of fileCounts) if (set & (before | landed)) files += count;
      const cost = costs[before]! + (files > 0 ? STOP + files : 0);
      if (cost < costs[after]!) [costs[after], lasts[after]] = [cost, index];
    }
  }
  // Two branches that have merged each other can each rest on the other.
  if (costs[landed - 1] === Infinity) return guessOrder(group);
  const order: Candidate[] = [];
  for (let set = landed - 1; set > 0; set ^= 1 << lasts[set]!) order.unshift(group[lasts[set]!]!);
  return order;
}

/** Next comes a piece that lands cleanly, if any does, and of those the one that stands in the way of the fewest. */
function guessOrder(group: Candidate[]): Candidate[] {
  const waiting = new Set(group.map(({ id }) => id));
  function costOf(candidate: Candidate): number {
    const isEarly = candidate.restsOn.some((id) => waiting.has(id));
    const stops = landingOf(candidate, waiting).files.length > 0;
    return (isEarly ? 2 * STOP : stops ? STOP : 0) + new Set(linksOf(candidate).filter((id) => waiting.has(id))).size;
  }
  return group.map(() => {
    const ranked = group
      .filter(({ id }) => waiting.has(id))
      .map((candidate) => ({ candidate, cost: costOf(candidate) }));
    const { candidate } = ranked.reduce((best, each) => (each.cost < best.cost ? each : best));
    waiting.delete(candidate.id);
    return candidate;
  });
}
