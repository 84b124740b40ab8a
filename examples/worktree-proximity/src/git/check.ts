import { join } from 'node:path';
import { maskCredentials } from '@agent-bundle/runtime/secrets';
import { type Check, checkMerge, type CheckResult } from '../check/index.ts';
import { type Finding, overlapOf } from '../domain/findings.ts';
import { mapPair, type Pair } from '../domain/merge.ts';
import { forkOf } from './conflicts.ts';
import { mergeTree } from './merge-tree.ts';
import type { Objects } from './objects.ts';
import { entryAt, loadPaths } from './trees.ts';
import type { Mergeable } from './work.ts';

/** Runs the person's command on the merge of two pieces. Where one holds the other, there is no merge that could fail. */
export async function checkPair(
  objects: Objects,
  works: Pair<Mergeable>,
  options: Pick<Check, 'command' | 'folder' | 'signal'>,
): Promise<CheckResult | { status: 'conflicting' }> {
  const commits = mapPair(works, ({ commit }) => commit);
  const fork = await forkOf(objects, works);
  if (!fork || commits.includes(fork)) return { status: 'passed' };
  const changed = works.flatMap(({ paths }) => [...paths]);
  const { tree: merged, conflicts } = await mergeTree(objects, commits, changed);
  if (conflicts.length > 0) return { status: 'conflicting' };

  await loadPaths(objects, [...commits], ['']);
  const [ours, theirs] = mapPair(commits, (commit) => entryAt(objects, commit, '')!.id);
  if (merged === ours || merged === theirs) return { status: 'passed' };
  const worktrees = [...new Set(works.map(({ root }) => root))];
  const source = { repository: works[0].root, objects: [join(objects.scratch, 'objects')], worktrees };
  return checkMerge({ ...options, ...source, ours, theirs, merged });
}

/** A check has no file of its own, and goes by its command. */
export const nameOfCheck = (command: string): string => maskCredentials(command);

export function findingOfCheck(command: string, works: Pair<Mergeable>, output: string): Finding {
  const named = works.flatMap(({ paths }) => [...paths]).filter((path) => output.includes(path));
  const ids = mapPair(works, ({ id }) => id);
  const overlap = overlapOf('check', nameOfCheck(command), ids, [...new Set(named)]);
  // Any of a piece's files may be at fault, so all who wrote one should hear.
  for (const side of [0, 1] as const) overlap.sides[side].paths = [...works[side].paths];
  return { ...overlap, detail: { output } };
}
