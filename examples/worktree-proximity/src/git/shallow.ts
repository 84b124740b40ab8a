import { mergeBase } from './history.ts';
import type { Site } from './lines.ts';
import { cutsOf, type History, type Objects } from './objects.ts';

/**
 * One history for clones of which some are shallow. A cut is undone where another clone has what lies behind it. Where
 * none has, a trunk that starts after another clone's has ended is grafted onto that one, so that git can merge the two.
 */
export async function joinHistories(objects: Objects, sites: Site[]): Promise<Objects> {
  const all = [...new Set(sites.flatMap(({ commonDir }) => cutsOf(commonDir)))];
  if (sites.length < 2 || all.length === 0) return objects;
  await objects.load(all);
  const parentsOf = (commit: string): string[] =>
    objects
      .read(commit)
      ?.toString()
      .split('\nauthor ')[0]!
      .match(/(?<=^parent )\w+/gm) ?? [];
  await objects.load(all.flatMap(parentsOf));
  const isCut = (commit: string): boolean => !parentsOf(commit).every((parent) => objects.read(parent));
  const cuts = all.filter(isCut);

  // Of two tips from one second, a clone that lacks nothing has the earlier.
  const tips = sites
    .toSorted((a, b) => cutsOf(a.commonDir).filter(isCut).length - cutsOf(b.commonDir).filter(isCut).length)
    .flatMap(({ trunk }) => trunk.remotes[0] ?? [])
    .sort((a, b) => a.at - b.at);
  const joined = objects.withHistory({ cuts, grafts: [] });
  const grafts: History['grafts'] = [];
  for (const [index, { tip }] of tips.entries()) {
    const earlier = tips[index - 1]?.tip;
    if (!earlier || (await mergeBase(joined, earlier, tip))) continue;
    for (const cut of cuts) if ((await mergeBase(joined, cut, tip)) === cut) grafts.push([cut, earlier]);
  }
  return objects.withHistory({ cuts: cuts.filter((cut) => !grafts.some(([commit]) => commit === cut)), grafts });
}
