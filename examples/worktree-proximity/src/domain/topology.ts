import type { Frozen } from '@agent-bundle/runtime/state';
import { z } from 'zod';

const parent = z.union([
  z.object({ available: z.literal(true), value: z.string().nullable(), source: z.enum(['native', 'derived']) }),
  z.object({ available: z.literal(false), reason: z.string() }),
]);

export const workspace = z.object({ root: z.string(), commonDir: z.string() });

/** What one event tells of the agent behind it. */
export const sighting = z.object({
  id: z.string(),
  host: z.string(),
  /** `<host>:<session>`, which a root and its subagents share. */
  session: z.string(),
  /** False for whoever acts in a session while its host does not say who. No notice can reach them. */
  identified: z.boolean(),
  parent,
  /** The id of its worktree's piece. */
  worktree: z.string(),
  /** Its clone's git directory, and its machine where the store is shared. */
  clone: z.object({ commonDir: z.string(), machine: z.string().nullable() }).nullable(),
  status: z.enum(['working', 'idle', 'finished']),
  activity: z.string(),
  /** `<piece>/<path>` for each file of an edit that was announced and may not be on disk yet. */
  editing: z.array(z.string()),
  seenAt: z.number(),
});

export const participant = sighting.extend({
  startedAt: z.number(),
  /** When its latest burst of shell calls began, and when the last of them did. */
  shell: z.object({ first: z.number(), last: z.number() }).nullable(),
});

const span = z.tuple([z.number(), z.number()]);
const act = z.enum(['changed', 'created', 'deleted']);

/** A change as other machines see it: where, and never what. */
const outline = z.object({
  act,
  kind: z.enum(['text', 'binary', 'huge', 'absent']),
  /** Equal for equal files. Null where that must not be told. */
  digest: z.string().nullable(),
  hunks: z.array(z.object({ base: span, side: span })),
  /** What a manifest now asks of each package that it changed. Null if it does not parse. */
  packages: z.array(z.object({ name: z.string(), digest: z.string() })).nullable(),
});

export const change = z.object({
  /** `announced`: an agent's tool named the file, and git has not been asked since. */
  stage: z.enum(['announced', 'uncommitted', 'committed']),
  isRemoved: z.boolean(),
  /** When each agent last wrote the file. */
  authors: z.record(z.string(), z.number()),
  /** Only in a shared store. */
  outline: outline.nullable(),
});

/** Where a piece of work lies in git. */
export const position = z.object({
  kind: z.enum(['worktree', 'branch', 'stash', 'trunk']),
  commonDir: z.string(),
  /** Its worktree. For the other kinds, any worktree of its clone. */
  root: z.string(),
  /** For a stash, the branch that it was made on. Null for a detached head. */
  branch: z.string().nullable(),
  /** Null before the first commit. */
  head: z.string().nullable(),
  /** The other parents of a merge that is not committed yet. */
  merging: z.array(z.string()),
  /** The commits that its own work starts from. A trunk has one only while it is ahead of its remote. */
  bases: z.array(z.string()),
  /** Changes whenever its worktree's head moves. Null if only a new scan can tell what the worktree holds. */
  stamp: z.string().nullable(),
  /** Whether git has a filter for this clone, so that a file's bytes need not be its blob's. */
  hasFilters: z.boolean(),
  /** Who worked on it before it left its worktree. */
  agents: z.array(z.string()),
  /** For a trunk: the paths that it has changed since agents' worktrees left it. */
  landed: z.array(z.string()),
  /** Marks a trunk as other machines' work with these bases would meet it. */
  isStandIn: z.boolean(),
});

/** What a worktree, branch or stash adds over its own base, or the trunk that it is headed for. */
const piece = position.extend({
  /** By `keyOf(path)`. */
  changes: z.record(z.string(), change),
});

const kind = z.enum(['conflict', 'break', 'check', 'packages', 'sharing']);

const side = z.object({
  piece: z.string(),
  /** The files whose authors should hear. */
  paths: z.array(z.string()),
  act,
  /** Each contested stretch: its `lines` in this side's file, and its `place` in the file at this side's base. */
  spots: z.array(z.object({ lines: span, place: span })),
});

/** Something that stands between two pieces. */
export const overlap = z.object({
  kind,
  /** The file, and then the other names that it has had. */
  names: z.array(z.string()),
  /** For a break, the side that changed the definition comes first. */
  sides: z.tuple([side, side]),
  /** The packages, symbols or agents concerned. Only a new one is worth another word. */
  facts: z.array(z.string()),
  /** Names the pair. It changes when work moves to another piece, and when more of the file lands on a trunk. */
  pair: z.string(),
  isEstimate: z.boolean(),
});

/** What one agent has been told of one file. */
export const warning = z.object({
  kind,
  names: z.array(z.string()),
  facts: z.array(z.string()),
  /** The contested places, and the commits in whose copy of the file they lie. */
  places: z.array(span),
  bases: z.string(),
  /** The pieces and branches that the agent was told of, and all pieces that are involved by now. */
  named: z.array(z.string()),
  pieces: z.array(z.string()),
  /** The pairs that overlap in this file without concerning the agent. Null while the edit is only proposed. */
  bystanders: z.array(z.string()).nullable(),
  /** The agent's own side has moved on, to a trunk or a stash, and the overlap went with it. */
  isHandedOn: z.boolean(),
  /** The notices that told it, oldest first. None for an agent that can only be warned directly. */
  notices: z.array(z.object({ id: z.string(), key: z.string() })),
});

const hearing = z.object({
  /** Counts the messages, so that two processes with the same news give it the same key. */
  round: z.number(),
  /** When it was last sent a "Resolved". */
  resolvedAt: z.number(),
  /** By `<kind>:<path>`. */
  warnings: z.record(z.string(), warning),
});

/** Who works where, on which paths, and what they have been told. It never holds a file's contents. */
export const topology = z.object({
  agents: z.record(z.string(), participant),
  /** A worktree's id is `nameIn(clone, real path)`. */
  pieces: z.record(z.string(), piece),
  /** By agent. */
  told: z.record(z.string(), hearing),
  /** In a shared store: what each machine has found among its own pieces. */
  overlaps: z.record(z.string(), z.array(overlap)),
  /** Another clone on this machine, whose state stands in for this one. */
  home: workspace.nullable(),
});

export type Sighting = z.infer<typeof sighting>;
export type Participant = z.infer<typeof participant>;
export type Outline = z.infer<typeof outline>;
export type Change = z.infer<typeof change>;
export type Position = z.infer<typeof position>;
export type Piece = Frozen<z.infer<typeof piece>>;
export type Side = z.infer<typeof side>;
export type Overlap = z.infer<typeof overlap>;
export type Warning = z.infer<typeof warning>;
export type Topology = z.infer<typeof topology>;
export type Snapshot = Frozen<Topology>;

export const limits = {
  agents: 200,
  changesPerPiece: 2000,
  outlinesPerPiece: 300,
  hunksPerFile: 100,
  overlapsPerMachine: 1000,
  warningsPerAgent: 1000,
};

/** A branch, stash or clone that nobody has touched for this long is no longer on its way anywhere. */
export const STALE_MS = 14 * 24 * 3600_000;

/** The prefix keeps a file called `constructor` or `__proto__` an ordinary key. */
export const keyOf = (path: string): string => `/${path}`;
export const pathOf = (key: string): string => key.slice(1);

export function changeAt({ pieces }: Snapshot, id: string, path: string): Frozen<Change> | undefined {
  return pieces[id]?.changes[keyOf(path)];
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
