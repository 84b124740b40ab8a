import { posix } from 'node:path';
import { maskCredentials } from '@agent-bundle/runtime/secrets';
import { findSpots, type Spots } from '../domain/contest.ts';
import { type Finding, overlapOf } from '../domain/findings.ts';
import { findPackageChanges, findPackageClashes, isManifest } from '../domain/manifests.ts';
import { mapPair, type Pair } from '../domain/merge.ts';
import type { Side } from '../domain/topology.ts';
import { differences, mergeBase } from './history.ts';
import { type Conflict, mergeTree } from './merge-tree.ts';
import type { Objects } from './objects.ts';
import { isSecret } from './secrets.ts';
import { isFastForward } from './submodules.ts';
import { blobsOf, entryAt, fileAt, foldersOf, loadPaths, MODES, textOf } from './trees.ts';
import type { Mergeable } from './work.ts';

type Works = Pair<Mergeable>;

const isTrunk = ({ kind }: Mergeable): boolean => kind === 'trunk';

/** Where two pieces' histories meet. Undefined if they do not. */
export async function forkOf(objects: Objects, works: Works): Promise<string | undefined> {
  const [ours, theirs] = mapPair(works, (work) => (isTrunk(work) ? work.head : work.bases.join()));
  if (ours === theirs && !ours.includes(',')) return ours;
  await objects.load(works.map(({ commit }) => commit));
  // A scratch commit with one parent forks where that parent does, and the parent's answer is kept for longer.
  const [a, b] = mapPair(works, ({ commit, head, merging }) => (merging.length > 0 ? commit : head));
  return mergeBase(objects, a, b);
}

/** What git could not merge, as far as it is both pieces' own doing, and the packages that both changed. */
export async function findConflicts(objects: Objects, works: Works): Promise<Finding[]> {
  const key = JSON.stringify(
    works.map(({ id, commit, bases, trunks, paths }) => [id, commit, bases, trunks, paths.size]),
  );
  return objects.remember(key, async () => {
    const contested = await findContested(objects, works);
    const fork = contested && (await forkOf(objects, works));
    if (!fork) return [];
    const { conflicts } = await mergeTree(
      objects,
      mapPair(works, ({ commit }) => commit),
      contested,
    );
    const roots = works.map(({ root }) => root);
    const real: Conflict[] = [];
    for (const conflict of conflicts) if (!(await isFastForward(conflict, roots))) real.push(conflict);
    await loadPaths(
      objects,
      [fork],
      real.flatMap(({ names }) => names),
    );
    for (const conflict of real) await addFormerName(objects, works, fork, conflict);
    const names = real.flatMap((conflict) => conflict.names);
    await loadPaths(
      objects,
      works.flatMap(({ commit, bases, trunks }) => [commit, ...bases, ...trunks]),
      names,
      { contents: true },
    );
    await objects.load(blobsOf(real.flatMap(({ base, sides }) => [base, ...sides])));

    const findings: Finding[] = [];
    for (const conflict of real) findings.push(...(await describe(objects, works, fork, conflict)));
    for (const path of contested.filter(isManifest))
      findings.push(...(await comparePackages(objects, works, fork, path)));
    return findings;
  });
}

/** The paths at which two pieces may collide, by their trees alone. Undefined when there is no need to ask git. */
async function findContested(objects: Objects, works: Works): Promise<string[] | undefined> {
  if (works.every(isTrunk)) {
    const fork = await forkOf(objects, works);
    return fork ? (await differences(objects, fork, works[0].commit)).map(({ path }) => path) : undefined;
  }
  const contested = new Set<string>();
  let mustAsk = false;
  for (const [work, other] of [works, works.toReversed()] as Works[]) {
    if (isTrunk(work)) continue;
    if (work.paths.size === 0 || work.bases.includes(other.commit)) return undefined;
    // What a trunk has done is not listed, and may be a file in a folder that this piece has moved.
    mustAsk ||= isTrunk(other);
    const base = work.bases[0]!;
    await loadPaths(objects, [base, other.commit], [...work.paths]);
    for (const path of work.paths) {
      const [before, theirs] = mapPair([base, other.commit], (commit) => entryAt(objects, commit, path));
      const isChanged =
        before?.id !== theirs?.id &&
        (isTrunk(other) || other.paths.has(path) || !theirs || !before || theirs.mode === MODES.folder);
      const hasLostFolder = (folder: string): boolean => {
        const [was, is] = mapPair([base, other.commit], (commit) => entryAt(objects, commit, folder)?.mode);
        return is !== MODES.folder && was !== is;
      };
      if (isChanged || (!before && foldersOf(path).some(hasLostFolder))) contested.add(path);
    }
  }
  return mustAsk || contested.size > 0 ? [...contested] : undefined;
}

/** Git reports a renamed file under its new name alone. */
async function addFormerName(objects: Objects, works: Works, fork: string, conflict: Conflict): Promise<void> {
  if (!conflict.base || conflict.names.some((name) => fileAt(objects, fork, name))) return;
  for (const { commit } of works) {
    const former = (await differences(objects, fork, commit)).find(
      ({ before, after }) => !after && before!.id === conflict.base!.id,
    );
    if (former) return void conflict.names.push(former.path);
  }
}

async function describe(objects: Objects, works: Works, fork: string, conflict: Conflict): Promise<Finding[]> {
  const { names, types } = conflict;
  const own = mapPair(works, (work) => ownPart(work, conflict));
  if (own.some((paths) => paths.length === 0)) return [];

  const [base, ...texts] = [conflict.base, ...conflict.sides].map((file) => textOf(objects, file));
  let found: Spots | undefined = { spots: [[], []], excerpts: [[], []] };
  const isText = base !== undefined && texts.every((text) => text !== undefined) && conflict.sides.every(Boolean);
  if (isText && types.includes('CONFLICT (contents)') && !types.includes('CONFLICT (binary)')) {
    const textAt = (commit: string): string =>
      textOf(objects, names.map((name) => fileAt(objects, commit, name)).find(Boolean)) ?? '';
    const ownBases = mapPair(works, (work) => (isTrunk(work) ? [] : [...work.bases, ...work.trunks].map(textAt)));
    found = findSpots({ base, sides: [texts[0]!, texts[1]!], ownBases });
  }
  if (!found) return [];

  const { spots, excerpts } = found;
  const isWithheld = await isSecret(objects, works, names, [base, ...texts]);
  const sideAt = (index: 0 | 1): Side => {
    const wasThere = names.some((name) => fileAt(objects, fork, name));
    const isThere = names.some((name) => fileAt(objects, works[index].commit, name));
    const act = !isThere ? 'deleted' : wasThere ? 'changed' : 'created';
    return { piece: works[index].id, paths: own[index], act, spots: spots[index] };
  };
  const pair = works.map((work, index) => (isTrunk(work) ? `trunk ${conflict.sides[index]?.id.slice(0, 8)}` : work.id));
  return [
    {
      ...overlapOf(
        'conflict',
        names[0]!,
        mapPair(works, ({ id }) => id),
      ),
      names,
      sides: [sideAt(0), sideAt(1)],
      pair: pair.sort().join(' '),
      detail: isWithheld
        ? {}
        : { excerpts: mapPair(excerpts, (all) => all.map((lines) => lines.map(maskCredentials))) },
    },
  ];
}

/** The piece's own paths that have a hand in a conflict. */
function ownPart(work: Mergeable, { names, types }: Conflict): string[] {
  const named = isTrunk(work) ? names : names.filter((name) => work.paths.has(name));
  if (named.length > 0 || !types.some((type) => /dir/.test(type))) return named;
  const folders = types.includes('CONFLICT (file/directory)')
    ? names
    : [...names, ...names.map((name) => posix.dirname(name))];
  return [...work.paths].filter((path) => folders.some((folder) => path.startsWith(`${folder}/`))).slice(0, 5);
}

async function comparePackages(objects: Objects, works: Works, fork: string, path: string): Promise<Finding[]> {
  const owners = works.filter((work) => !isTrunk(work));
  if (!owners.every(({ paths }) => paths.has(path))) return [];
  const commits = [fork, ...works.map(({ commit }) => commit)];
  await loadPaths(objects, [...commits, ...owners.flatMap(({ bases }) => bases)], [path], { contents: true });
  const textAt = (commit: string): string => textOf(objects, fileAt(objects, commit, path)) ?? '';
  const isOwn = (name: string): boolean =>
    owners.every(({ commit, bases }) =>
      bases.every((base) => findPackageChanges(path, textAt(base), textAt(commit))?.some(([each]) => each === name)),
    );
  const clashes = findPackageClashes(
    path,
    textAt(fork),
    mapPair(works, ({ commit }) => textAt(commit)),
  )?.filter(({ name }) => isOwn(name));
  if (!clashes?.length) return [];
  // Anything but a plain range may be a URL with a token in it.
  const show = (range = 'removed'): string => (/^[\w\s.,^~<>=!*|+-]{1,40}$/.test(range) ? range : 'changed');
  const phrases = mapPair(works, (_, side) => clashes.map(({ wanted }) => show(wanted[side])));
  return [
    {
      ...overlapOf(
        'packages',
        path,
        mapPair(works, ({ id }) => id),
        clashes.map(({ name }) => name),
      ),
      detail: { phrases },
    },
  ];
}
