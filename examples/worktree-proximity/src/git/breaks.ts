import { findBreaks, type Break, mayBreak, type Side, type Tree } from '../breaks/index.ts';
import { type Finding, overlapOf } from '../domain/findings.ts';
import { mapPair, type Pair } from '../domain/merge.ts';
import { forkOf } from './conflicts.ts';
import { differences, mergeBase } from './history.ts';
import type { Objects } from './objects.ts';
import { fileAt, loadPaths, MODES, namesIn, textOf } from './trees.ts';
import type { Mergeable } from './work.ts';

/** What would fail in the merge of two pieces, though each works alone. */
export async function findMergeBreaks(objects: Objects, works: Pair<Mergeable>): Promise<Finding[]> {
  const owners = works.filter(({ kind }) => kind !== 'trunk');
  if (owners.length === 0 || !owners.every(({ paths }) => [...paths].some(mayBreak))) return [];
  const key = JSON.stringify(['breaks', works.map(({ id, commit, bases, paths }) => [id, commit, bases, paths.size])]);
  return objects.remember(key, async () => {
    const fork = await forkOf(objects, works);
    if (!fork || works.some(({ commit }) => commit === fork)) return [];
    const base = treeAt(objects, fork);
    const sides = { base, ours: await sideOf(objects, fork, works[0]), theirs: await sideOf(objects, fork, works[1]) };
    let breaks = await findBreaks(sides);
    // What breaks without a piece's own work is the business of the trunk or branch that it started from.
    for (const [name, work] of [['ours', works[0]] as const, ['theirs', works[1]] as const]) {
      for (const start of work.kind === 'trunk' ? [] : work.bases) {
        if (breaks.length === 0 || (await mergeBase(objects, start, fork)) === start) continue;
        const inherited = await findBreaks({ ...sides, [name]: { ...sides[name], ...treeAt(objects, start) } });
        breaks = breaks.filter((found) => !inherited.some((other) => keyOf(other) === keyOf(found)));
      }
    }
    return breaks.map((found) => findingOf(found, found.by === 'ours' ? works : [works[1], works[0]]));
  });
}

const keyOf = ({ kind, symbol, by, usedIn }: Break): string => [kind, symbol, by, usedIn].join('\0');

/** Of a side's changed source files, so many are read. */
const MAX_FILES = 3000;

async function sideOf(objects: Objects, fork: string, { kind, commit, bases, paths }: Mergeable): Promise<Side> {
  const isWhole = kind !== 'trunk' && bases.join() === fork;
  const all = isWhole ? [...paths] : (await differences(objects, fork, commit)).map(({ path }) => path);
  const changed = all.filter((path) => (kind === 'trunk' || paths.has(path)) && mayBreak(path)).slice(0, MAX_FILES);
  // In one call, where each would otherwise take one.
  await loadPaths(objects, [fork, commit], changed, { contents: true });
  const searched = new Set(changed);
  return { ...treeAt(objects, commit), changed, inherited: all.filter((path) => !searched.has(path)) };
}

function treeAt(objects: Objects, commit: string): Tree {
  return {
    async read(path) {
      await loadPaths(objects, [commit], [path], { contents: true });
      const file = fileAt(objects, commit, path);
      return file && file.mode !== MODES.link ? textOf(objects, file) : undefined;
    },
    async list(folder) {
      await loadPaths(objects, [commit], [folder], { contents: true });
      return namesIn(objects, commit, folder);
    },
  };
}

const DEEDS = { removed: 'removed or renamed', hidden: 'made private', changed: 'changed', added: 'added' };

function findingOf({ kind, symbol, change, definedIn, usedIn, line }: Break, works: Pair<Mergeable>): Finding {
  const overlap = overlapOf(
    'break',
    definedIn,
    mapPair(works, ({ id }) => id),
    [symbol],
  );
  overlap.sides[1].paths = [usedIn];
  const phrases = {
    use: [`${DEEDS[change]} \`${symbol}\``, `uses in ${usedIn}:${line}`],
    duplicate: [`defined \`${symbol}\``, `defines again in ${usedIn}:${line}`],
    migration: [`added a migration at \`${symbol}\``, `takes too, in ${usedIn}`],
  }[kind];
  const isTwin = kind !== 'use';
  // Neither of two twins comes first, so an agent's warning goes by both files.
  return {
    ...overlap,
    names: isTwin ? [definedIn, usedIn] : [definedIn],
    detail: { phrases: [[phrases[0]!], [phrases[1]!]], isTwin },
  };
}
