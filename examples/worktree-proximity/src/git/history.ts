import type { Graph } from '../domain/ownership.ts';
import type { Objects } from './objects.ts';
import type { Entry } from './trees.ts';

const MAX_UNLANDED_COMMITS = 10_000;

const idsIn = (text: string): string[] => text.match(/[\da-f]{40,}/g) ?? [];

/** Undefined for unrelated commits, and for those whose common history a shallow clone lacks. */
export async function mergeBase(objects: Objects, a: string, b: string): Promise<string | undefined> {
  if (a === b) return a;
  const args = ['merge-base', ...[a, b].sort()];
  return objects.remember(args.join(), async () => idsIn(await objects.git(args, { accept: [1] }))[0]);
}

/** The commits that are not ancestors of the others. */
export async function latestOf(objects: Objects, commits: string[]): Promise<string[]> {
  const distinct = [...new Set(commits)];
  if (distinct.length < 2) return distinct;
  const args = ['merge-base', '--independent', ...distinct.sort()];
  return objects.remember(args.join(), async () => idsIn(await objects.git(args)));
}

/** What some tips hold that no trunk does. */
export async function unlandedGraph(objects: Objects, tips: string[], trunks: string[]): Promise<Graph> {
  const ahead = [...new Set(tips)].filter((tip) => !trunks.includes(tip)).sort();
  if (ahead.length === 0) return new Map();
  const input = [...ahead, ...trunks.map((trunk) => `^${trunk}`), ''].join('\n');
  return objects.remember(`graph ${input}`, async () => {
    const text = await objects.git(['rev-list', '--parents', `--max-count=${MAX_UNLANDED_COMMITS}`, '--stdin'], {
      input,
    });
    return new Map(
      text
        .split('\n')
        .slice(0, -1)
        .map((line) => [idsIn(line)[0]!, idsIn(line).slice(1)]),
    );
  });
}

export interface Difference {
  path: string;
  before: Entry | undefined;
  after: Entry | undefined;
}

/** The files that differ between two commits. */
export async function differences(objects: Objects, from: string, to: string): Promise<Difference[]> {
  if (from === to) return [];
  const args = ['diff-tree', '-r', '-z', '--no-renames', from, to];
  return objects.remember(args.join(), async () => readDifferences(await objects.git(args)));
}

/** Reads what `--raw -z --no-renames` prints. */
export function readDifferences(text: string): Difference[] {
  const entry = (mode: string, id: string): Entry | undefined => (/^0+$/.test(mode) ? undefined : { mode, id });
  return [...text.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)].map(
    ([, oldMode, newMode, oldId, newId, path]) => ({
      path: path!,
      before: entry(oldMode!, oldId!),
      after: entry(newMode!, newId!),
    }),
  );
}
