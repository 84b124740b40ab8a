import { hash } from 'node:crypto';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import { diffLines, splitLines } from '../domain/line-diff.ts';
import { findPackageChanges, isManifest } from '../domain/manifests.ts';
import { unsurveyed } from '../domain/pieces.ts';
import { limits, type Outline, pathOf, type Piece } from '../domain/topology.ts';
import { shortName } from './clone.ts';
import { mergeBase } from './history.ts';
import { idOfRef } from './lines.ts';
import type { Objects } from './objects.ts';
import type { Survey } from './survey.ts';
import { fileAt, isBinary, loadPaths, MODES, textOf } from './trees.ts';
import { type Mergeable, ownPaths, type Work } from './work.ts';

const digestOf = (text: string | undefined): string => hash('sha256', JSON.stringify([text])).slice(0, 16);

/** All that other machines learn of a piece's files. */
export async function outlinesOf(
  objects: Objects,
  { commit, bases: [base], paths: own }: Mergeable,
): Promise<Map<string, Outline>> {
  if (!base) return new Map();
  const paths = [...own].slice(0, limits.outlinesPerPiece);
  return objects.remember(`outlines ${base} ${commit} ${paths.length}`, async () => {
    await loadPaths(objects, [base, commit], paths, { contents: true });
    return new Map(paths.map((path) => [path, outlineOf(objects, base, commit, path)]));
  });
}

function outlineOf(objects: Objects, base: string, commit: string, path: string): Outline {
  const files = [base, commit].map((at) => fileAt(objects, at, path));
  const [before, after] = files.map((file) => textOf(objects, file));
  const isText = before !== undefined && after !== undefined;
  const hasBinary = files.some((file) => file && (file.mode === MODES.submodule || isBinary(objects.read(file.id)!)));
  const kind = !files[1] ? 'absent' : isText ? 'text' : hasBinary ? 'binary' : 'huge';
  const hunks = kind === 'text' ? diffLines(splitLines(before!), splitLines(after!)) : [];
  // Past the limit, the rest count as one.
  const rest = hunks.splice(limits.hunksPerFile - 1);
  const [first, last] = [rest[0], rest.at(-1)];
  if (first && last) hunks.push({ base: [first.base[0], last.base[1]], side: [first.side[0], last.side[1]] });
  const packages = isText && isManifest(path) ? findPackageChanges(path, before, after) : [];
  return {
    act: !files[1] ? 'deleted' : files[0] ? 'changed' : 'created',
    kind,
    // A digest would let someone test guesses at a secret.
    digest: looksLikeSecret(path) && files[1] ? null : digestOf(files[1]?.id),
    hunks: hunks.map((hunk) => ({ base: [...hunk.base], side: [...hunk.side] })),
    packages: packages?.map(([name, wanted]) => ({ name, digest: digestOf(wanted) })) ?? null,
  };
}

/** Work that is pushed stays in the way of machines that have not fetched it. This is the remote's trunk as they would meet it. */
export async function standInsFor({ objects, sites: [site] }: Survey, foreign: Piece[]): Promise<Work[]> {
  const [remote] = site!.trunk.remotes;
  const bases = new Set(foreign.flatMap(({ bases, isStandIn }) => (isStandIn ? [] : bases.slice(0, 1))));
  if (!remote) return [];
  await objects.load(bases);
  const standIns: Work[] = [];
  for (const base of bases) {
    if (base === remote.tip || !objects.read(base) || (await mergeBase(objects, base, remote.tip)) !== base) continue;
    const theirs = foreign.flatMap(({ bases, changes }) => (bases[0] === base ? Object.keys(changes).map(pathOf) : []));
    const paths = new Set(await ownPaths(objects, remote.tip, [base], theirs));
    const id = idOfRef(site!, `${remote.name}@${base}`);
    const position = {
      kind: 'trunk',
      commonDir: site!.commonDir,
      root: site!.root,
      branch: shortName(remote.name),
      head: remote.tip,
      bases: [base],
      isStandIn: true,
    } as const;
    if (paths.size > 0)
      standIns.push({
        ...unsurveyed(id),
        ...position,
        id,
        commit: remote.tip,
        paths,
        uncommitted: new Set(),
        restsOn: [],
        trunks: [],
      });
  }
  return standIns;
}
