import { nameIn } from '../domain/clones.ts';
import { findOwners, type Graph, type Holder, NO_PAST, type Owner, reach } from '../domain/ownership.ts';
import { type Piece, type Snapshot, STALE_MS } from '../domain/topology.ts';
import { type Checkout, type Clone, commitsSince, listRefs, type Ref, shortName, type Stash } from './clone.ts';
import { unlandedGraph } from './history.ts';
import type { Objects } from './objects.ts';
import { readPasts } from './reflog.ts';
import type { Trunk } from './trunk.ts';

/** A clone with its trunk, and its id where machines share a store. */
export type Site = Clone & { id: string | undefined; trunk: Trunk };

/** A line of commits that is in play. */
export type Line = { id: string; site: Site; branch: string | null; head: string | null } & (
  { kind: 'worktree'; checkout: Checkout } | { kind: 'branch'; ref: Ref } | { kind: 'stash'; stash: Stash }
);

export interface Lineage {
  lines: Line[];
  graph: Graph;
  owners: Map<string, Owner>;
}

/** For each clone: how many branches without a worktree, and how many stashes, count for being recent. */
const MAX_RECENT = 20;

export const idOfRef = ({ id, commonDir }: Site, ref: string): string => nameIn(id, `${commonDir}#${ref}`);

/**
 * All worktrees, the branches and stashes that were worked on here of late or that an agent has been warned of, and the
 * branches that those start from. Other branches are never read.
 */
export async function findLines(
  objects: Objects,
  sites: Site[],
  trunks: string[],
  snapshot: Snapshot,
  now: number,
): Promise<Lineage> {
  const warned = new Set(
    Object.values(snapshot.told).flatMap(({ warnings }) => Object.values(warnings).flatMap(({ pieces }) => pieces)),
  );
  // A warning may name a worktree that has since left its branch.
  const warnedBranches = new Set([...warned].map((id) => snapshot.pieces[id]?.branch));
  const isWarned = (line: Line): boolean =>
    warned.has(line.id) || (line.kind === 'branch' && warnedBranches.has(line.branch));

  const lines: Line[] = [];
  const holders: Holder[] = [];
  for (const site of sites) {
    const worktrees = site.checkouts.map((checkout) => worktreeLine(site, checkout));
    const recent = parkedRefs(site, [...site.refs.values()])
      .filter((ref) => isLocal(ref) || isLastCopy(site, ref, snapshot))
      .map((ref) => branchLine(site, ref))
      .filter((line) => isWarned(line) || now - line.ref.at < STALE_MS);
    const held = await holdersOf(site, [...worktrees, ...recent], trunks);
    const workedAt = (line: Line): number =>
      line.kind === 'branch' && !isLocal(line.ref) ? line.ref.at : (held.get(line)?.past.workedAt ?? 0);
    const inPlay = <Each extends Line>(all: Each[], at: (line: Each) => number): Each[] =>
      all
        .toSorted((a, b) => at(b) - at(a))
        .filter((line, rank) => isWarned(line) || (rank < MAX_RECENT && now - at(line) < STALE_MS));
    const stashes = site.stashes.map((stash) => stashLine(site, stash));
    const found = [...worktrees, ...inPlay(recent, workedAt), ...inPlay(stashes, ({ stash }) => stash.at)];
    const heirs = await findHeirs(
      objects,
      site,
      found,
      trunks,
      [...warned].map((id) => [id, snapshot.pieces[id]]),
    );
    lines.push(...found, ...heirs);
    holders.push(...found.flatMap((line) => held.get(line) ?? []), ...(await holdersOf(site, heirs, trunks)).values());
  }

  const graph = await unlandedGraph(objects, lines.flatMap(tipsOf), trunks);
  const owners = findOwners(graph, holders);

  const outside = await findSources(objects, lines, graph, owners);
  if (outside.length === 0) return { lines, graph, owners };
  for (const site of sites)
    holders.push(
      ...(
        await holdersOf(
          site,
          outside.filter((line) => line.site === site),
          trunks,
        )
      ).values(),
    );
  const wider = await unlandedGraph(objects, [...lines, ...outside].flatMap(tipsOf), trunks);
  const widerOwners = findOwners(wider, holders);
  const sources = new Set([...graph.keys()].map((commit) => widerOwners.get(commit)?.id));
  return { lines: [...lines, ...outside.filter(({ id }) => sources.has(id))], graph: wider, owners: widerOwners };
}

const tipsOf = (line: Line): string[] =>
  [line.head ?? [], line.kind === 'worktree' ? line.checkout.merging : []].flat();

/** The branches that carry on the commits of a piece that has let go of them all: a copy, or a push under another name. */
async function findHeirs(
  objects: Objects,
  site: Site,
  lines: Line[],
  trunks: string[],
  warned: [id: string, piece: Piece | undefined][],
): Promise<Line[]> {
  const heirs: Line[] = [];
  for (const [id, piece] of warned) {
    if (piece?.commonDir !== site.commonDir || !['worktree', 'branch'].includes(piece.kind)) continue;
    const line = lines.find((each) => each.id === id);
    const made = line?.kind === 'worktree' && piece.stamp ? commitsSince(line.checkout.root, piece.stamp) : [];
    const last = made.at(-1) ?? piece.head;
    if (!last || last === line?.head) continue;
    // The commit may have been pruned since, or be another machine's.
    await objects.load([last]);
    if (!objects.read(last)) continue;
    const tips = [...lines, ...heirs].flatMap(tipsOf);
    const graph = await unlandedGraph(objects, [last, ...tips], trunks);
    const own = reach(graph, line ? tipsOf(line) : [], reach(graph, [...piece.bases]));
    if (!graph.has(last) || reach(graph, tips).has(last) || own.size > 0) continue;
    const holding = parkedRefs(site, [...(await listRefs(site.root, `--contains=${last}`)).values()]);
    // The next push of a branch replaces its copy on a remote.
    const heir = holding.find((ref) => isLocal(ref) || !site.refs.has(`refs/heads/${branchOf(ref.name)}`));
    if (heir) heirs.push(branchLine(site, heir));
  }
  return heirs;
}

/** The branches out of play that may have made the commits which nothing in play accounts for. */
async function findSources(objects: Objects, lines: Line[], graph: Graph, owners: Map<string, Owner>): Promise<Line[]> {
  const isOpen = (commit: string): boolean =>
    graph.has(commit) && !['made', 'local'].includes(owners.get(commit)?.claim ?? '');
  const sources: Line[] = [];
  for (const site of new Set(lines.map((line) => line.site))) {
    const own = lines.filter((line) => line.site === site);
    const oldest = [...reach(graph, own.flatMap(tipsOf))].filter(
      (commit) => isOpen(commit) && !graph.get(commit)!.some(isOpen),
    );
    if (oldest.length === 0) continue;
    const filters = oldest.slice(0, MAX_RECENT).map((commit) => `--contains=${commit}`);
    const key = JSON.stringify([filters, [...site.refs.values()].map(({ name, tip }) => name + tip)]);
    const refs = await objects.remember(key, async () => [...(await listRefs(site.root, ...filters)).values()]);
    const taken = own.filter(({ kind }) => kind !== 'stash').map(({ branch }) => branch);
    const isCopy = ({ name }: Ref): boolean => taken.includes(branchOf(name));
    sources.push(
      ...parkedRefs(site, refs)
        .filter((ref) => !isCopy(ref))
        .slice(0, MAX_RECENT)
        .map((ref) => branchLine(site, ref)),
    );
  }
  return sources;
}

const isLocal = ({ name }: Ref): boolean => name.startsWith('refs/heads/');
const branchOf = (ref: string): string => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');

/** Work that was done here and pushed for review is still on its way when its local branch is deleted. */
function isLastCopy(site: Site, ref: Ref, { pieces }: Snapshot): boolean {
  const name = branchOf(ref.name);
  if (site.refs.has(`refs/heads/${name}`) || site.trunk.remotes.includes(ref)) return false;
  const wasHere = ({ branch, commonDir }: Piece): boolean => branch === name && commonDir === site.commonDir;
  return idOfRef(site, ref.name) in pieces || Object.values(pieces).some(wasHere);
}

function parkedRefs({ checkouts, trunk }: Site, refs: Ref[]): Ref[] {
  const taken = new Set(['refs/stash', trunk.local?.name, ...checkouts.map(({ branch }) => `refs/heads/${branch}`)]);
  return refs.filter(({ name, target }) => !target && !taken.has(name));
}

async function holdersOf(site: Site, lines: Line[], trunks: string[]): Promise<Map<Line, Holder>> {
  const ahead = lines.filter(({ head }) => head && !trunks.includes(head));
  const refOf = (line: Line): Ref | undefined =>
    line.kind === 'branch' ? line.ref : site.refs.get(`refs/heads/${line.branch}`);
  const pasts = await readPasts(site, ahead.flatMap((line) => refOf(line) ?? []).filter(isLocal));
  return new Map(
    ahead.map((line) => {
      const ref = refOf(line);
      const kind = !ref ? 'detached' : isLocal(ref) ? 'local' : 'remote';
      return [line, { id: line.id, kind, tip: line.head!, past: pasts.get(ref?.name ?? '') ?? NO_PAST }];
    }),
  );
}

function worktreeLine(site: Site, checkout: Checkout): Line {
  const { root, branch, head, beforeRebase } = checkout;
  return { kind: 'worktree', id: nameIn(site.id, root), site, branch, head: beforeRebase ?? head, checkout };
}

function branchLine(site: Site, ref: Ref): Line & { kind: 'branch' } {
  return { kind: 'branch', id: idOfRef(site, ref.name), site, branch: shortName(ref.name), head: ref.tip, ref };
}

function stashLine(site: Site, stash: Stash): Line & { kind: 'stash' } {
  return { kind: 'stash', id: idOfRef(site, stash.tip), site, branch: stash.branch, head: stash.head, stash };
}
