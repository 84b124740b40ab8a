import { estimate } from '../domain/estimates.ts';
import type { Finding } from '../domain/findings.ts';
import { keyOf, pathOf, type Piece, type Snapshot } from '../domain/topology.ts';
import { stampOf } from './clone.ts';
import { findConflicts } from './conflicts.ts';
import { type Objects, openObjects } from './objects.ts';
import { outlinesOf } from './outline.ts';
import { commitOverlay, fileAt, loadPaths } from './trees.ts';
import { type Mergeable, ownPaths } from './work.ts';
import { capture, isIgnored, type Proposal } from './working.ts';

export interface PreviewOptions {
  snapshot: Snapshot;
  /** The piece that is about to be edited, and the others that have changed those files. */
  worktree: string;
  neighbours: string[];
  proposal: Proposal;
  commonDirs: string[];
  dataDir: string;
  isHere(piece: string): boolean;
}

/**
 * What an edit would collide with. An agent is waiting, so this takes each piece's place in git from state, and merges
 * only the edited files. A piece whose head has moved since is left to the survey that follows the edit.
 */
export async function preview(options: PreviewOptions): Promise<Finding[]> {
  const { snapshot, worktree, neighbours, proposal, commonDirs, dataDir, isHere } = options;
  const isUsable = ({ kind, head, root, stamp }: Piece): boolean =>
    head !== null && (kind !== 'worktree' || stamp === stampOf(root));
  const own = snapshot.pieces[worktree]!;
  if (!isUsable(own)) return [];
  const others = neighbours.filter(
    (id) => isHere(id) && snapshot.pieces[id]!.kind !== 'stash' && isUsable(snapshot.pieces[id]!),
  );
  const objects = openObjects({ dataDir, commonDirs, sampleId: own.head! });
  const commits = [worktree, ...others].flatMap((id) => [snapshot.pieces[id]!.head!, ...snapshot.pieces[id]!.bases]);
  await loadPaths(objects, commits, [...proposal.keys()], { contents: true });

  const paths: string[] = [];
  for (const path of proposal.keys())
    if (fileAt(objects, own.head!, path) || !(await isIgnored(own.root, path))) paths.push(path);
  if (paths.length === 0) return [];
  const trunks = others.flatMap((id) => (snapshot.pieces[id]!.kind === 'trunk' ? snapshot.pieces[id]!.head! : []));
  const ours = await excerptOf(objects, worktree, own, { paths, trunks }, proposal);
  const verdicts = await Promise.all(
    others.map(async (id) =>
      findConflicts(objects, [ours, await excerptOf(objects, id, snapshot.pieces[id]!, { paths, trunks })]),
    ),
  );
  const findings = verdicts.flat().filter(({ names }) => names.some((name) => paths.includes(name)));

  for (const id of neighbours.filter((each) => !isHere(each))) {
    const { changes, isStandIn, bases } = snapshot.pieces[id]!;
    if (isStandIn && bases[0] !== own.bases[0]) continue;
    for (const [path, outline] of await outlinesOf(objects, ours)) {
      const theirs = paths.includes(path) && changes[keyOf(path)]?.outline;
      if (theirs) findings.push(...estimate(path, [worktree, id], [outline, theirs]));
    }
  }
  return findings;
}

/** A piece with only its changes to some paths. If it has removed a file, that may be half a rename, and then all count. */
async function excerptOf(
  objects: Objects,
  id: string,
  piece: Piece,
  { paths: edited, trunks }: { paths: string[]; trunks: string[] },
  proposal?: Proposal,
): Promise<Mergeable> {
  const { changes, ...position } = piece;
  const head = piece.head!;
  const isWhole = Object.values(changes).some(({ isRemoved }) => isRemoved);
  const candidates = [...new Set([...edited, ...(isWhole ? Object.keys(changes).map(pathOf) : [])])];
  const onDisk = candidates.filter(
    (path) => proposal?.has(path) || (changes[keyOf(path)]?.stage ?? 'committed') !== 'committed',
  );
  const overlay = await capture(objects, { ...piece, head }, piece.kind === 'worktree' ? onDisk : [], proposal);
  const commit = commitOverlay(objects, [head, ...piece.merging], overlay);
  const paths = new Set(await ownPaths(objects, commit, piece.bases, candidates));
  return { ...position, id, head, commit, paths, uncommitted: new Set(onDisk), restsOn: [], trunks };
}
