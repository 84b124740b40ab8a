import { agent } from '@agent-bundle/runtime';
import { estimateAll } from '../domain/estimates.ts';
import type { Finding } from '../domain/findings.ts';
import type { Pair } from '../domain/merge.ts';
import { isOneLine, type PieceUpdate, recordPiece } from '../domain/pieces.ts';
import { findAllSharing } from '../domain/sharing.ts';
import type { Snapshot, Topology } from '../domain/topology.ts';
import { findConflicts } from '../git/conflicts.ts';
import { standInsFor } from '../git/outline.ts';
import { type Survey, survey, type SurveyOptions } from '../git/survey.ts';
import { isMergeable, type Mergeable } from '../git/work.ts';
import { type Machine, machineIn } from './machine.ts';
import { type ShellCalls, updateFor } from './record.ts';

/** What git shows now, beside what state has on record. Looking changes neither. */
export interface Look extends Survey, Machine {
  updates: PieceUpdate[];
  /** The recorded pieces that are no longer in play. */
  gone: string[];
  /** Of those, the ones whose whole clone is out of sight. Their work may have been pushed first. */
  lost: string[];
}

export async function look(snapshot: Snapshot, rescan: SurveyOptions['rescan'], shell?: ShellCalls): Promise<Look> {
  const { machine, settings, dataDir, signal } = await agent();
  const here = machineIn(snapshot);
  const found = await survey({ clones: here.clones, snapshot, rescan, trunk: settings.trunk, dataDir });
  signal.throwIfAborted();
  const foreign = Object.entries(snapshot.pieces).flatMap(([id, piece]) => (here.isHere(id) ? [] : piece));
  const works = [...found.works, ...(foreign.length > 0 ? await standInsFor(found, foreign) : [])];

  const updates: PieceUpdate[] = [];
  for (const work of works)
    updates.push(...[(await updateFor(snapshot, found, work, machine !== undefined, shell)) ?? []].flat());
  const inPlay = new Set([...works.map(({ id }) => id), ...found.failures.keys()]);
  const gone = Object.keys(snapshot.pieces).filter(
    (id) => !inPlay.has(id) && (here.isHere(id) || here.machineOf(id) === undefined),
  );
  const seen = ['', ...found.sites.map(({ commonDir }) => commonDir)];
  const lost = gone.filter((id) => !here.isHere(id) || !seen.includes(snapshot.pieces[id]!.commonDir));
  return { ...found, ...here, updates, gone, lost };
}

/** The topology as it would be with a look recorded. */
export function withLook(snapshot: Snapshot, { updates, gone }: Look): Snapshot {
  const draft = structuredClone(snapshot) as Topology;
  for (const update of updates) recordPiece(draft, update);
  for (const id of gone) delete draft.pieces[id];
  return draft;
}

export type Judge = (objects: Survey['objects'], works: Pair<Mergeable>) => Promise<Finding[]>;

/** Judges each pair of this machine's pieces. Where git fails, the pieces join the survey's failures. */
export async function judgePairs(
  { objects, works, failures }: Survey,
  judge: Judge = findConflicts,
): Promise<Finding[]> {
  const { signal } = await agent();
  const pieces = works.filter(isMergeable).filter(({ kind, paths }) => kind === 'trunk' || paths.size > 0);
  const findings: Finding[] = [];
  for (const [index, ours] of pieces.entries()) {
    for (const theirs of pieces.slice(index + 1).filter((other) => !isOneLine(ours, other))) {
      try {
        findings.push(...(await judge(objects, [ours, theirs])));
      } catch (error) {
        signal.throwIfAborted();
        for (const { id } of [ours, theirs]) failures.set(id, error as Error);
      }
    }
  }
  return findings;
}

/** What state alone tells: files that agents share, estimates between machines, and what other machines have found. */
export function findInState(snapshot: Snapshot, { machineOf, isHere, at }: Look): Finding[] {
  const theirs = Object.values(snapshot.overlaps)
    .flat()
    .filter(({ sides }) => sides.every(({ piece }) => snapshot.pieces[piece] && !isHere(piece)));
  return [...findAllSharing(snapshot, at), ...estimateAll(snapshot, machineOf), ...theirs];
}
