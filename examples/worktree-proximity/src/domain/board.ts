import { isPresent, type Someone } from './agents.ts';
import { crewOf } from './audience.ts';
import { cloneOf } from './clones.ts';
import type { Finding, Kind } from './findings.ts';
import { type Candidate, type Landing, planLanding } from './landing.ts';
import type { Position, Snapshot } from './topology.ts';

/** What `board --json` prints. */
export interface Board {
  pieces: BoardPiece[];
  overlaps: BoardOverlap[];
  /** For each two pieces, in the order of `pieces`, the number of files in which they conflict. */
  matrix: number[][];
  order: Landing[];
  /** Why some work could not be read, and so is missing here. */
  unread: string[];
}

export interface BoardPiece extends Pick<Position, 'kind' | 'branch'> {
  id: string;
  worktree: string | null;
  isElsewhere: boolean;
  /** The count of its own changed files. */
  files: number;
  restsOn: string[];
  agents: (Pick<Someone, 'id' | 'host'> & { status: Someone['status'] | 'silent' })[];
}

export interface BoardOverlap {
  kind: Exclude<Kind, 'sharing'>;
  pieces: string[];
  /** For a check, its command. */
  file: string;
  /** The symbols, packages or files concerned. */
  facts: readonly string[];
  isEstimate: boolean;
}

export interface BoardSource {
  snapshot: Snapshot;
  /** This machine's pieces. */
  works: { id: string; paths: ReadonlySet<string>; restsOn: string[] }[];
  findings: Finding[];
  unread: string[];
}

export function boardOf({ snapshot, works, findings, unread }: BoardSource, now: number): Board {
  const overlaps = findings
    .flatMap(({ kind, sides, names, facts, isEstimate }): BoardOverlap[] =>
      kind === 'sharing' ? [] : [{ kind, pieces: sides.map(({ piece }) => piece), file: names[0]!, facts, isEstimate }],
    )
    .sort((a, b) => a.file.localeCompare(b.file));
  const involved = new Set(overlaps.flatMap(({ pieces }) => pieces));

  const pieces = Object.entries(snapshot.pieces)
    .filter(([id, { isStandIn }]) => !isStandIn || involved.has(id))
    .map(([id, { kind, branch, root, changes }]): BoardPiece => {
      const work = works.find((each) => each.id === id);
      const crew = [...new Set(crewOf(snapshot, id))].sort((a, b) => a.startedAt - b.startedAt);
      const active = crew.filter(({ status }) => status !== 'finished');
      return {
        id,
        kind,
        branch,
        worktree: kind === 'worktree' ? root : null,
        isElsewhere: !work && cloneOf(id) !== undefined,
        files: work?.paths.size ?? Object.keys(changes).length,
        restsOn: work?.restsOn ?? [],
        // Of the many sessions that a worktree may have seen, the last one tells who left the work there.
        agents: (active.length > 0 ? active : crew.slice(-1)).map((agent) => describeAgent(agent, now)),
      };
    })
    .filter(
      ({ id, kind, files, agents }) =>
        kind === 'trunk' || files > 0 || involved.has(id) || agents.some(({ status }) => status !== 'finished'),
    )
    .sort((a, b) => rankOf(a).localeCompare(rankOf(b), 'en', { numeric: true }));

  const conflicts = overlaps.filter(({ kind }) => kind === 'conflict');
  const matrix = pieces.map((a) => pieces.map((b) => new Set(between(conflicts, a, b).map(({ file }) => file)).size));
  return { pieces, overlaps, matrix, order: planLanding(candidatesOf(pieces, overlaps)), unread };
}

export function between(overlaps: BoardOverlap[], a: BoardPiece, b: BoardPiece): BoardOverlap[] {
  return a === b ? [] : overlaps.filter(({ pieces }) => pieces.includes(a.id) && pieces.includes(b.id));
}

const RANKS = { trunk: 0, worktree: 1, branch: 1, stash: 2 };
const rankOf = ({ kind, branch, id }: BoardPiece): string => `${RANKS[kind]} ${branch ?? ''} ${id}`;

function describeAgent(agent: Someone, now: number): BoardPiece['agents'][number] {
  const { id, host, status } = agent;
  return { id, host, status: status === 'working' && !isPresent(agent, now) ? 'silent' : status };
}

/** A stash is set aside, so it neither lands nor stops a landing. */
function candidatesOf(pieces: BoardPiece[], overlaps: BoardOverlap[]): Candidate[] {
  const stashes = new Set(pieces.flatMap(({ id, kind }) => (kind === 'stash' ? id : [])));
  return pieces
    .filter(({ kind, files }) => (kind === 'worktree' || kind === 'branch') && files > 0)
    .map(({ id, restsOn }) => {
      const rivals = new Map<string, string[]>();
      for (const { file, pieces: pair } of overlaps) {
        const other = pair.includes(id) ? pair.find((each) => each !== id) : undefined;
        if (other && !stashes.has(other)) rivals.set(file, [...(rivals.get(file) ?? []), other]);
      }
      return { id, restsOn, rivals };
    });
}
