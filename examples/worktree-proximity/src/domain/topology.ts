import type { Frozen } from '@agent-bundle/runtime/state';
import { z } from 'zod';

const parent = z.union([
  z.object({ available: z.literal(true), value: z.string().nullable(), source: z.enum(['native', 'derived']) }),
  z.object({ available: z.literal(false), reason: z.string() }),
]);

/** What one event tells of the agent behind it. */
export const sighting = z.object({
  id: z.string(),
  host: z.string(),
  /** `<host>:<session>`, which a root and its subagents share. */
  session: z.string(),
  /** False for whoever acts in a session while its host does not say who. No notice can reach them. */
  identified: z.boolean(),
  parent,
  worktree: z.string(),
  status: z.enum(['working', 'idle', 'finished']),
  activity: z.string(),
  /** Absolute paths of an edit that was announced and may not be on disk yet. */
  editing: z.array(z.string()),
  seenAt: z.number(),
});

const participant = sighting.extend({
  startedAt: z.number(),
  /** When its latest burst of shell calls began, and when the last of them did. */
  shell: z.object({ first: z.number(), last: z.number() }).nullable(),
});

/** The names that a file takes from each module of its worktree. `*` stands for all of them. */
export const imports = z.array(z.object({ path: z.string(), names: z.array(z.string()) }));

const span = z.tuple([z.number(), z.number()]);

/** A change as other clones see it: where, and never what. */
export const outline = z.object({
  act: z.enum(['changed', 'created', 'deleted']),
  kind: z.enum(['text', 'binary', 'huge', 'absent']),
  /** Equal for equal files. Null where that cannot or must not be told. */
  digest: z.string().nullable(),
  hunks: z.array(z.object({ base: span, side: span })),
  /** What a manifest now asks of each package that it changed. Null if it does not parse. */
  packages: z.array(z.object({ name: z.string(), digest: z.string() })).nullable(),
});

const change = z.object({
  /** When each agent last wrote the file. */
  authors: z.record(z.string(), z.number()),
  /** Committed in the main worktree, and so history rather than someone's unmerged work. */
  landed: z.boolean(),
  movedTo: z.string().nullable(),
  imports,
  /** The file's time stamp when `imports` was read. */
  importsAt: z.number(),
  /** Only in a shared store. Null when the file is as on the remote's default branch. */
  outline: outline.nullable().optional(),
});

const worktree = z.object({
  /** The commit that was checked out at the last scan. */
  head: z.string().nullable(),
  /** As of that scan, for clones that cannot ask its git. */
  branch: z.string().nullable().optional(),
  /** By `keyOf(path)`. */
  changes: z.record(z.string(), change),
});

export const overlap = z.object({
  kind: z.enum(['file', 'packages', 'exports', 'sharing']),
  /** For `exports`, the exporter comes first. For `sharing`, the two are the same. */
  worktrees: z.tuple([z.string(), z.string()]),
  path: z.string(),
  level: z.enum(['Conflict', 'Dependency', 'Nearby']),
  /** The files that import `path`. */
  importers: z.array(z.string()),
  /** What has been said. Only a new fact is worth another warning. */
  facts: z.array(z.string()),
  /** Each agent that was told, with the id of its notice if it could be sent one. */
  told: z.record(z.string(), z.string().nullable()),
});

/** Who works where, on which paths, and what they have been told. It never holds a file's contents. */
export const topology = z.object({
  agents: z.record(z.string(), participant),
  /** By `nameIn(clone, real path)`. */
  worktrees: z.record(z.string(), worktree),
  overlaps: z.record(z.string(), overlap),
});

export type Sighting = z.infer<typeof sighting>;
export type Participant = z.infer<typeof participant>;
export type Imports = z.infer<typeof imports>;
export type Outline = z.infer<typeof outline>;
export type Change = z.infer<typeof change>;
export type Overlap = z.infer<typeof overlap>;
export type Topology = z.infer<typeof topology>;
export type Snapshot = Frozen<Topology>;

export const limits = {
  agents: 200,
  changesPerWorktree: 2000,
  modulesPerWorktree: 300,
  outlinesPerWorktree: 300,
  hunksPerFile: 100,
  overlaps: 500,
};

/** The prefix keeps a file called `constructor` or `__proto__` an ordinary key. */
export const keyOf = (path: string): string => `/${path}`;
export const pathOf = (key: string): string => key.slice(1);

export function changeAt({ worktrees }: Snapshot, root: string, path: string): Frozen<Change> | undefined {
  return worktrees[root]?.changes[keyOf(path)];
}

/** Deletes the lowest-ranked entries of a record until it fits, and returns their keys. */
export function trim<Entry>(record: Record<string, Entry>, limit: number, rank: (entry: Entry) => number): string[] {
  const excess = Object.keys(record).length - limit;
  if (excess <= 0) return [];
  const ranked = Object.entries(record).sort(([, a], [, b]) => rank(a) - rank(b));
  const keys = ranked.slice(0, excess).map(([key]) => key);
  for (const key of keys) delete record[key];
  return keys;
}
