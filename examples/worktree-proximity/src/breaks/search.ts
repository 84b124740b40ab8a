import { setImmediate } from 'node:timers/promises';
import { findDuplicates } from './judge/duplicates.ts';
import { Resolver } from './judge/resolver.ts';
import { judge } from './judge/verdict.ts';
import type { Language } from './languages/language.ts';
import { type Merge, merge } from './merge.ts';
import type { Use } from './outline/model.ts';
import type { Break, Sides } from './types.ts';

/** Of a side's changed files, only so many are searched for new uses. */
const MAX_FILES = 500;

/** Resolves each use that a side added, in that side and in the merge, and compares the two. */
export async function findBreaksIn(
  language: Language,
  sides: Sides,
  isSource: (path: string) => boolean,
): Promise<Break[]> {
  const merged = await merge(sides, isSource);
  return [
    ...(await brokenUses(0, merged, language)),
    ...(await brokenUses(1, merged, language)),
    ...(await findDuplicates(merged, new Resolver(language, merged.files))),
  ];
}

async function brokenUses(user: 0 | 1, { sides, files, changed, fileAt }: Merge, language: Language): Promise<Break[]> {
  const own = new Resolver(language, sides[user]);
  // A name that gave way to a new base class, import or `export *` from a library has most likely moved behind it.
  const merged = new Resolver(language, files, async ({ scope, steps }) => {
    const path = (await fileAt(scope.path))?.paths[user] ?? scope.path;
    return !(await own.outlineOf(path))?.includes.has(steps.join());
  });
  const suspects = changed[1 - user]!;
  const breaks = new Map<string, Break>();

  for (const path of changed[user].slice(0, MAX_FILES)) {
    const file = await fileAt(path);
    const origins = file?.origins[user];
    if (!origins?.some((origin) => origin?.isAdded)) continue;
    const usedIn = file!.paths[user];
    const ownUses = new Map((await own.outlineOf(usedIn))?.uses.map((use) => [keyOf(use, use.lines[0]!), use]));

    for (const use of (await merged.outlineOf(path))?.uses ?? []) {
      const line = origins[use.lines[0]!]?.line;
      const ownUse =
        use.lines.some((each) => origins[each]?.isAdded) && line !== undefined && ownUses.get(keyOf(use, line));
      const verdict = ownUse && (await judge({ use: ownUse, resolver: own }, { use, resolver: merged }, suspects));
      if (!verdict) continue;
      const key = [verdict.symbol, verdict.definedIn, usedIn].join('\0');
      if (!breaks.has(key))
        breaks.set(key, { kind: 'use', ...verdict, by: user === 0 ? 'theirs' : 'ours', usedIn, line: line + 1 });
    }
    // Nothing above need yield, and hooks may be waiting.
    await setImmediate();
  }
  return [...breaks.values()];
}

/** Several uses can start at one place: a type is named, and is given all its fields. */
function keyOf({ column, steps, gives, implementer }: Use, line: number): string {
  return [line, column, steps.length, steps.at(-1), gives?.demand, implementer !== undefined].join();
}
