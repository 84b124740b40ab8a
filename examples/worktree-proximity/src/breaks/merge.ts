import { type Files, filesOf, folderOf, once } from './files.ts';
import { type MergedText, mergeLines } from './merge-lines.ts';
import type { Sides } from './types.ts';

/** Moves are told by comparing each removed file with each new one, so there must not be more pairs than this. */
const MAX_PAIRS = 40_000;

/** Both sides and their would-be merge. In each pair, ours is first. */
export interface Merge {
  sides: [Files, Files];
  files: Files;
  /** For each side, the paths that its changed files have in the merge. */
  changed: [string[], string[]];
  /** A file of the merge, with the path that it has on each side. */
  fileAt(path: string): Promise<(MergedText & { paths: [string, string] }) | undefined>;
}

/** Follows the moves of the files that `isSource` admits. */
export async function merge(given: Sides, isSource: (path: string) => boolean): Promise<Merge> {
  const changedBy = [given.ours, given.theirs].map(
    ({ changed, inherited = [] }) => new Set([...changed, ...inherited]),
  );
  const sources = [given.ours, given.theirs].map(({ changed }) => changed.filter(isSource));
  const allSources = [...new Set(sources.flat())];
  const base = filesOf(given.base, allSources);
  const sides = [given.ours, given.theirs].map((side) => filesOf(side, allSources)) as Merge['sides'];
  const moves = [await movesOf(base, sides[0], sources[0]!), await movesOf(base, sides[1], sources[1]!)];
  const destinations = new Map(moves.flatMap((each) => [...each]));
  const origins = new Map(moves.flatMap((each) => [...each].map(([from, to]) => [to, from])));

  const fileAt = once(async (path) => {
    if (destinations.has(path)) return undefined;
    const origin = origins.get(path) ?? path;
    const paths = moves.map((each) => each.get(origin) ?? origin) as [string, string];
    const before = await base.read(origin);
    const texts: (string | undefined)[] = [];
    for (const [side, own] of paths.entries())
      texts.push(changedBy[side]!.has(own) ? await sides[side]!.read(own) : before);
    const isGone = before === undefined ? texts.every((text) => text === undefined) : texts.includes(undefined);
    return isGone ? undefined : { ...mergeLines(before ?? '', [texts[0] ?? '', texts[1] ?? '']), paths };
  });
  const isChanged = (path: string): boolean => changedBy.some((paths) => paths.has(path));
  const read = async (path: string): Promise<string | undefined> =>
    isChanged(path) ? (await fileAt(path))?.text : base.read(path);

  const list = once(async (folder) => {
    const [ours, theirs] = [new Set(await sides[0].list(folder)), new Set(await sides[1].list(folder))];
    const before = new Set(await base.list(folder));
    const stays = (path: string): boolean =>
      (ours.has(path) && theirs.has(path)) || !before.has(path) || allSources.some((each) => folderOf(each) === path);
    return [...new Set([...ours, ...theirs])].filter(stays);
  });
  const changed = sources.map((paths) => [...new Set(paths.map((path) => destinations.get(path) ?? path))]);
  return { sides, files: { changed: allSources, read, list }, changed: changed as Merge['changed'], fileAt };
}

/** As in git, a removed file has moved to the new one that shares the most of its lines, if that is half or more. */
async function movesOf(base: Files, side: Files, changed: string[]): Promise<Map<string, string>> {
  const [removed, added] = [new Map<string, Set<string>>(), new Map<string, Set<string>>()];
  for (const path of changed) {
    const [before, after] = [await base.read(path), await side.read(path)];
    if (before && after === undefined) removed.set(path, new Set(before.split('\n')));
    if (after && before === undefined) added.set(path, new Set(after.split('\n')));
  }
  const isCrowded = removed.size * added.size > MAX_PAIRS;
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
  const moves = new Map<string, string>();
  for (const [from, lines] of removed) {
    let best = 0.5;
    for (const [to, others] of added) {
      if (isCrowded && nameOf(from) !== nameOf(to)) continue;
      const shared = [...lines].filter((line) => others.has(line));
      const likeness = shared.join().length / Math.max([...lines].join().length, [...others].join().length);
      if (likeness < best) continue;
      best = likeness;
      moves.set(from, to);
    }
    added.delete(moves.get(from) ?? '');
  }
  return moves;
}
