import { languageOf } from './languages/index.ts';
import { findMigrationClashes, mayBeMigration } from './migrations.ts';
import type { Break, Sides } from './types.ts';

export type { Break, Side, Sides, Tree } from './types.ts';

/** Whether a change to this file can take part in a break. It looks only at the name, and loads no parser. */
export function mayBreak(path: string): boolean {
  return languageOf(path) !== undefined || mayBeMigration(path);
}

/**
 * What would fail in the merge of two sides, though neither fails alone. Each symbol is named once for each file that
 * uses it. It reads unchanged files too, to follow imports, and loads a parser only for a language that both changed.
 *
 * @example
 * const breaks = await findBreaks({ base, ours: { ...ourTree, changed }, theirs: { ...theirTree, changed } });
 */
export async function findBreaks(sides: Sides): Promise<Break[]> {
  const [ours, theirs] = [sides.ours, sides.theirs].map(({ changed }) => new Set(changed.map(languageOf)));
  const found = await findMigrationClashes(sides);
  for (const load of ours!) {
    if (!load || !theirs!.has(load)) continue;
    const { findBreaksIn } = await import('./search.ts');
    found.push(...(await findBreaksIn(await load(), sides, (path) => languageOf(path) === load)));
  }
  return found;
}
