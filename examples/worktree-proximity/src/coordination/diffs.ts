import { agent } from '@agent-bundle/runtime';
import { describePiece, goesBy, list, printable } from '../domain/names.ts';
import { pathOf, type Snapshot } from '../domain/topology.ts';
import { describeLines } from '../domain/wording.ts';
import { type ChangedFile, changedFiles, patchOf } from '../git/diff.ts';
import { isMergeable } from '../git/work.ts';
import { look, withLook } from './look.ts';

/** Characters, after which files are only named. */
const ROOM = 16_000;
const LINE_WIDTH = 500;

export interface Diffs {
  text: string;
  /** The text says why there are none. */
  isError?: true;
}

/** What other pieces have done to a file, or to the files in a folder. The repository's root is `''`. */
export async function describeDiffs(path: string, branch: string | undefined): Promise<Diffs> {
  const { providers } = await agent();
  const viewer = providers.gitWorktree!.id;
  const { state: recorded } = await providers.agentTopology.state.read();
  const found = await look(recorded, 'all');
  const snapshot = withLook(recorded, found);
  const nameOf = (id: string): string => describePiece(snapshot, id, viewer);
  const others = Object.keys(snapshot.pieces).filter((id) => id !== viewer && !snapshot.pieces[id]!.isStandIn);
  const chosen = others.filter((id) => branch === undefined || goesBy(snapshot, id, viewer, branch));
  if (branch !== undefined && chosen.length === 0) {
    const text = printable(`No other work goes by "${branch}". There is: ${list(others.map(nameOf)) || 'none'}.`);
    return { text, isError: true };
  }

  const works = found.works.filter(isMergeable);
  const own = works.find(({ id }) => id === viewer);
  if (!own) return { text: found.failures.get(viewer)?.message ?? 'This worktree has no commit yet.', isError: true };
  const isAsked = (name: string): boolean => path === '' || name === path || name.startsWith(`${path}/`);
  // The others know a file that the viewer has moved by its old name.
  const moved = (await changedFiles(found.objects, own, own)).flatMap(({ names }) =>
    names.some(isAsked) ? names : [],
  );
  const files: ChangedFile[] = [];
  for (const work of works.filter(({ id }) => chosen.includes(id))) {
    const changed = await changedFiles(found.objects, work, own);
    files.push(...changed.filter(({ names }) => names.some((name) => isAsked(name) || moved.includes(name))));
  }

  const lines: string[] = [];
  let room = ROOM;
  while (files.length > 0 && room > 0) {
    const file = files.shift()!;
    const all = [
      `${file.names.join(' moved to ')} on ${nameOf(file.work.id)}:`,
      ...(await patchOf(found.objects, file)),
    ];
    const shown = all
      .map((line) => (line.length > LINE_WIDTH ? `${line.slice(0, LINE_WIDTH)}...` : line))
      .filter((line, index) => (room -= line.length + 1) >= 0 || index === 0);
    lines.push(...shown, ...(shown.length < all.length ? [`And ${all.length - shown.length} more lines.`] : []));
  }
  if (files.length > 0) {
    const rest = list(files.map(({ names, work }) => `${names.at(-1)} on ${nameOf(work.id)}`));
    lines.push(`Ask for one path and branch to see the rest: ${rest}.`);
  }
  for (const id of chosen) {
    if (found.failures.has(id)) lines.push(`Git could not read ${nameOf(id)}.`);
    const outlines = found.isHere(id) ? [] : outlinesIn(snapshot, id, isAsked);
    if (outlines.length > 0)
      lines.push(`On another machine, whose lines stay there, ${nameOf(id)} changes ${list(outlines)}.`);
  }
  const none = `${branch === undefined ? 'No other work changes' : `${nameOf(chosen[0]!)} does not change`} ${path || 'any file'}.`;
  return { text: (lines.length > 0 ? lines : [none]).map(printable).join('\n') };
}

function outlinesIn({ pieces }: Snapshot, id: string, isAsked: (path: string) => boolean): string[] {
  return Object.entries(pieces[id]!.changes)
    .filter(([key]) => isAsked(pathOf(key)))
    .map(([key, { outline }]) => pathOf(key) + describeLines(outline?.hunks.map(({ side }) => side) ?? []));
}
