/** The commits that no trunk holds, each with its parents. */
export type Graph = Map<string, string[]>;

/** What a branch's reflog says of how it came by its commits. */
export interface Past {
  /** Commits made on the branch. */
  made: string[];
  /** Each rebase made the commits from `tip` down to `onto`. */
  rebases: { tip: string; onto: string }[];
  /** Commits that it took from another branch, by starting there, or by a reset, a rebase or a fast-forward. */
  borrowed: string[];
  /** When it last made a commit. */
  workedAt: number;
}

export const NO_PAST: Past = { made: [], rebases: [], borrowed: [], workedAt: 0 };

export interface Holder {
  id: string;
  kind: 'local' | 'remote' | 'detached';
  tip: string;
  past: Past;
}

/** From the strongest claim on a commit to the weakest. */
const CLAIMS = ['made', 'local', 'remote', 'borrowed', 'detached'] as const;

export interface Owner {
  id: string;
  claim: (typeof CLAIMS)[number];
}

/**
 * Whose work each commit is. A commit that several branches hold belongs to the one that made it, even after that one
 * has amended it. Without a record of that, it belongs to the lowest branch that did not take it from another.
 */
export function findOwners(graph: Graph, holders: Holder[]): Map<string, Owner> {
  const owners = new Map<string, Owner>();
  const held = new Map(holders.map((holder) => [holder, reach(graph, [holder.tip])]));
  const lowestFirst = holders.toSorted((a, b) => held.get(a)!.size - held.get(b)!.size || (a.id < b.id ? -1 : 1));

  function offer(commit: string, id: string, claim: Owner['claim']): void {
    const rival = owners.get(commit);
    if (!rival || CLAIMS.indexOf(claim) < CLAIMS.indexOf(rival.claim)) owners.set(commit, { id, claim });
  }

  for (const holder of lowestFirst) {
    const { id, kind, past } = holder;
    const commits = held.get(holder)!;
    // A branch that has dropped all its work leaves it to whoever still carries it.
    if (commits.size === 0) continue;
    const rebased = past.rebases.flatMap(({ tip, onto }) => [...reach(graph, [tip], reach(graph, [onto]))]);
    for (const commit of [...past.made, ...rebased]) if (graph.has(commit)) offer(commit, id, 'made');
    const mergedIn = [...commits].flatMap((commit) => graph.get(commit)!.slice(1));
    const borrowed = reach(graph, [...past.borrowed, ...mergedIn]);
    for (const commit of commits) offer(commit, id, kind === 'local' && borrowed.has(commit) ? 'borrowed' : kind);
  }
  return owners;
}

/** The commits from which a piece's own work starts. Some may be ancestors of others. */
export function findBases(graph: Graph, owners: Map<string, Owner>, id: string, tips: string[]): string[] {
  const bases = new Set<string>();
  const seen = new Set(tips);
  for (const commit of seen) {
    if (owners.get(commit)?.id === id) for (const parent of graph.get(commit)!) seen.add(parent);
    else bases.add(commit);
  }
  return [...bases];
}

/** The commits of the graph that some tips hold. */
export function reach(graph: Graph, tips: string[], except = new Set<string>()): Set<string> {
  const isWanted = (commit: string): boolean => graph.has(commit) && !except.has(commit);
  const reached = new Set(tips.filter(isWanted));
  for (const commit of reached) for (const parent of graph.get(commit)!.filter(isWanted)) reached.add(parent);
  return reached;
}
