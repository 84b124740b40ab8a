import { findBreaks, type Break, mayBreak, type Side, type Tree } from '../breaks/index.ts';
import { type Finding, overlapOf } from '../domain/findings.ts';
import { mapPair, type Pair } from '../domain/merge.ts';
import { forkOf } from './conflicts.ts';
import { differences } from './history.ts';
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
    async function sideOf({ kind, commit, paths }: Mergeable): Promise<Side> {
      // A piece answers only for its own files, and not for those that it inherited.
      const changed =
        kind === 'trunk' ? (await differences(objects, fork!, commit)).map(({ path }) => path) : [...paths];
      await loadPaths(objects, [fork!, commit], changed.filter(mayBreak).slice(0, PRELOADED_FILES), { contents: true });
      return { ...treeAt(objects, commit), changed };
    }
    const breaks = await findBreaks({
      base: treeAt(objects, fork),
      ours: await sideOf(works[0]),
      theirs: await sideOf(works[1]),
    });
    return breaks.map((found) => findingOf(found, found.by === 'ours' ? works : [works[1], works[0]]));
  });
}

/** Read in one call, where each would otherwise take one. */
const PRELOADED_FILES = 500;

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
