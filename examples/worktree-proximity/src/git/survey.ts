import { isDeepStrictEqual } from 'node:util';
import type { Workspace } from '@agent-bundle/runtime';
import { isPresent } from '../domain/agents.ts';
import { findBases, reach } from '../domain/ownership.ts';
import { unsurveyed } from '../domain/pieces.ts';
import { limits, pathOf, type Snapshot } from '../domain/topology.ts';
import { listRefs, readClone, shortName, stampOf } from './clone.ts';
import { differences, latestOf, mergeBase } from './history.ts';
import { findLines, idOfRef, type Line, type Lineage, type Site } from './lines.ts';
import { type Objects, openObjects } from './objects.ts';
import { joinHistories } from './shallow.ts';
import { commitOverlay, type Overlay } from './trees.ts';
import { findTrunk } from './trunk.ts';
import { findLanded, ownPaths, stashed, type Work } from './work.ts';
import { capture, type Scan, scan, statOf, versionOf } from './working.ts';

export interface SurveyOptions {
  /** The caller's own comes first. */
  clones: (Workspace & { id: string | undefined })[];
  snapshot: Snapshot;
  /** The worktrees to ask git about, by root, besides those whose record is out of date. */
  rescan: string[] | 'all';
  trunk: string;
  dataDir: string;
}

/** The work in play on this machine, at one moment. */
export interface Survey {
  at: number;
  objects: Objects;
  sites: Site[];
  works: Work[];
  /** Why some pieces could not be read. */
  failures: Map<string, Error>;
  /** Whether no ref, head or changed file has moved since. */
  isCurrent(): Promise<boolean>;
}

export async function survey(options: SurveyOptions): Promise<Survey> {
  const { clones, snapshot, dataDir } = options;
  const at = Date.now();
  const failures = new Map<string, Error>();
  const sites: Site[] = [];
  for (const [index, { id, ...workspace }] of clones.entries()) {
    try {
      const clone = await readClone(workspace);
      sites.push({ ...clone, id, trunk: await findTrunk(clone, options.trunk) });
    } catch (error) {
      if (index === 0) throw error;
      const pieces = Object.keys(snapshot.pieces).filter(
        (name) => snapshot.pieces[name]!.commonDir === workspace.commonDir,
      );
      for (const piece of pieces) failures.set(piece, error as Error);
    }
  }
  const sampleId = sites[0]!.refs.values().next().value?.tip ?? '';
  const apart = openObjects({ dataDir, commonDirs: sites.map(({ commonDir }) => commonDir), sampleId });
  const objects = await joinHistories(apart, sites);
  const trunks = await findTrunks(objects, sites);
  const tips = trunks.map(({ head }) => head!);
  const lineage = await findLines(objects, sites, tips, snapshot, at);

  const checks: (() => boolean)[] = [];
  const works: Work[] = [];
  for (const line of lineage.lines) {
    try {
      const uncommitted = line.kind === 'worktree' ? await findUncommitted(line, options) : undefined;
      if (line.kind === 'worktree') checks.push(watch(line, uncommitted!.paths));
      const work = await layOut(objects, line, lineage, tips, uncommitted);
      if (line.kind === 'worktree' || work.paths.size > 0) works.push(work);
    } catch (error) {
      // One that is broken, or is being removed just now, must not hide the others.
      failures.set(line.id, error as Error);
    }
  }
  for (const trunk of trunks)
    works.push({ ...trunk, landed: await changedSinceForks(objects, trunk, works, snapshot, at) });

  async function isCurrent(): Promise<boolean> {
    const refs = await Promise.all(sites.map(({ root }) => listRefs(root)));
    return sites.every((site, index) => isDeepStrictEqual(site.refs, refs[index])) && checks.every((check) => check());
  }
  return { at, objects, sites, works, failures, isCurrent };
}

type WorktreeLine = Line & { kind: 'worktree' };

async function findUncommitted({ id, checkout }: WorktreeLine, { snapshot, rescan }: SurveyOptions): Promise<Scan> {
  if (checkout.beforeRebase) return { paths: [], isStuck: true };
  const known = snapshot.pieces[id];
  const changes = Object.entries(known?.changes ?? {});
  const isFresh = known?.stamp === checkout.stamp && known.head === checkout.head;
  const isWhole = changes.length < limits.changesPerPiece && changes.every(([, { stage }]) => stage !== 'announced');
  if (isFresh && isWhole && rescan !== 'all' && !rescan.includes(checkout.root)) {
    return {
      paths: changes.flatMap(([key, { stage }]) => (stage === 'uncommitted' ? pathOf(key) : [])),
      isStuck: false,
    };
  }
  const { paths, isStuck } = await scan(checkout.root);
  // Past the limit, what goes first is a folder that someone forgot to ignore.
  const named = paths.filter((path) => known?.changes[`/${path}`]?.stage === 'announced');
  return { paths: [...new Set([...named, ...paths])].slice(0, limits.changesPerPiece), isStuck };
}

function watch({ checkout: { root, stamp } }: WorktreeLine, paths: string[]): () => boolean {
  const versions = (): string => paths.map((path) => versionOf(statOf(root, path))).join();
  const before = versions();
  return () => stampOf(root) === stamp && versions() === before;
}

async function layOut(
  objects: Objects,
  line: Line,
  { lines, graph, owners }: Lineage,
  trunks: string[],
  found?: Scan,
): Promise<Work> {
  const { id, kind, site, branch, head } = line;
  const checkout = line.kind === 'worktree' ? line.checkout : undefined;
  const isSteady = checkout && !found!.isStuck;
  const uncommitted = new Set(found?.paths);
  const work: Work = {
    ...unsurveyed(id),
    id,
    kind,
    branch,
    head,
    commonDir: site.commonDir,
    root: checkout?.root ?? site.checkouts[0]?.root ?? site.root,
    merging: isSteady ? checkout.merging : [],
    stamp: isSteady ? checkout.stamp : null,
    hasFilters: site.hasFilters,
    commit: null,
    paths: uncommitted,
    uncommitted,
    restsOn: [],
    trunks,
  };
  if (!head) return work;

  let overlay: Overlay = new Map();
  if (line.kind === 'stash') overlay = await stashed(objects, head, line.stash.tip, line.stash.untracked);
  else if (checkout) overlay = await capture(objects, { ...work, head }, [...uncommitted]);
  await objects.load([head]);
  const parents = [head, ...work.merging];
  const commit = commitOverlay(objects, parents, overlay);
  const starts = await latestOf(objects, findBases(graph, owners, id, parents));
  // A history with no start in common with anything, such as `gh-pages`, is on its way to no trunk.
  const bases = starts.length > 0 ? starts : [head];

  const committed = await Promise.all(bases.map((base) => differences(objects, base, head)));
  const candidates = new Set([...overlay.keys(), ...committed.flat().map(({ path }) => path)]);
  const paths = new Set(await ownPaths(objects, commit, bases, [...candidates]));
  const restsOn = [...new Set(bases.flatMap((base) => owners.get(base)?.id ?? []))].filter((owner) => owner !== id);
  // Work may land in the branch that it is stacked on, as in a `develop`, which then stands in for it.
  // Commits that it has merged as they are stay this piece's own.
  const below = lines
    .flatMap((other) => (restsOn.includes(other.id) && other.head) || [])
    .filter((tip) => ![...reach(graph, [tip])].some((held) => owners.get(held)?.id === id));
  for (const target of [...trunks, ...below]) {
    const fork = { base: bases[0]!, commit, paths: [...paths], isSettled: (path: string) => !uncommitted.has(path) };
    for (const path of await findLanded(objects, fork, target)) paths.delete(path);
  }
  return { ...work, commit, bases, paths, restsOn };
}

/** Each tip of the trunk that is not behind another. A local branch that is ahead of its remote has work of its own. */
async function findTrunks(objects: Objects, sites: Site[]): Promise<Work[]> {
  const all = sites.flatMap((site) =>
    [site.trunk.local ?? [], site.trunk.remotes].flat().map((ref) => ({ site, ref })),
  );
  const trunks: Work[] = [];
  for (const tip of await latestOf(
    objects,
    all.map(({ ref }) => ref.tip),
  )) {
    const { site, ref } = all.find((each) => each.ref.tip === tip)!;
    const [remote] = site.trunk.remotes;
    const fork = ref === site.trunk.local && remote ? await mergeBase(objects, tip, remote.tip) : undefined;
    const bases = fork && fork !== tip ? [fork] : [];
    const unpushed = bases.length > 0 ? await differences(objects, fork!, tip) : [];
    const id = idOfRef(site, ref.name);
    trunks.push({
      ...unsurveyed(id),
      id,
      kind: 'trunk',
      commonDir: site.commonDir,
      root: site.checkouts[0]?.root ?? site.root,
      branch: shortName(ref.name),
      head: tip,
      commit: tip,
      bases,
      paths: new Set(unpushed.map(({ path }) => path)),
      uncommitted: new Set(),
      restsOn: [],
      trunks: [],
    });
  }
  return trunks;
}

/** Only worktrees with an agent count, the nearest first, so that one left far behind crowds nothing out. */
async function changedSinceForks(
  objects: Objects,
  trunk: Work,
  works: Work[],
  snapshot: Snapshot,
  now: number,
): Promise<string[]> {
  const attended = new Set(
    Object.values(snapshot.agents).flatMap((agent) => (isPresent(agent, now) ? agent.worktree : [])),
  );
  const lists: string[][] = [];
  for (const { bases, restsOn } of works.filter(({ id, commit }) => commit && attended.has(id))) {
    const fork =
      bases.length === 1 && restsOn.length === 0 ? bases[0] : await mergeBase(objects, bases[0]!, trunk.head!);
    if (fork) lists.push((await differences(objects, fork, trunk.head!)).map(({ path }) => path));
  }
  return [...new Set(lists.sort((a, b) => a.length - b.length).flat())].slice(0, limits.changesPerPiece);
}
