import { between, type Board, type BoardOverlap, type BoardPiece } from './board.ts';
import { LEVELS } from './findings.ts';
import { list, printable } from './names.ts';

const MAX_OVERLAP_LINES = 30;

/** The board for a terminal. It holds no time, so that a watch prints it again only when something has happened. */
export function describeBoard(board: Board): string {
  const { pieces, order, overlaps, unread } = board;
  const nameOf = (id: string): string => {
    const index = pieces.findIndex((piece) => piece.id === id);
    const name = labelOf(pieces[index]!);
    return pieces.filter((piece) => labelOf(piece) === name).length > 1 ? `${name} (#${index + 1})` : name;
  };
  const rows = pieces.map((piece, index) => [
    `${index + 1}`,
    labelOf(piece),
    piece.kind === 'trunk' && piece.files === 0 ? '' : `${piece.files}`,
    list(piece.agents.map(({ id, status }) => `${id.replace(/(?<=:[^:]{8})[^:]+/g, '')} ${status}`)),
    `${piece.worktree ?? (piece.kind === 'branch' ? 'no worktree' : piece.kind)}${piece.isElsewhere ? ', on another machine' : ''}`,
  ]);
  const landings = order.map(({ id, files, meets }, index) => [
    `${index + 1}.`,
    nameOf(id),
    files.length === 0 ? 'lands cleanly' : `meets ${list(meets.map(nameOf))} in ${list(files)}`,
  ]);
  const sections = [
    table([['#', 'Work', 'Files', 'Agents', 'Where'], ...rows]),
    overlaps.length > 0
      ? describeMatrix(board)
      : [unread.length > 0 ? 'No conflicts in what could be read.' : 'No conflicts.'],
    describeOverlaps(overlaps, nameOf),
    order.length > 0 ? ['Order of landing', ...table(landings)] : ['Nothing to land.'],
    unread,
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}

function labelOf({ kind, branch }: BoardPiece): string {
  return `${kind === 'stash' ? 'stash of ' : ''}${branch ?? 'detached head'}`;
}

function describeMatrix({ pieces, overlaps, matrix }: Board): string[] {
  const rows = pieces.map((a, row) => [
    `${row + 1}`,
    labelOf(a),
    ...pieces.map((b, column) => {
      const mark = between(overlaps, a, b).some(({ kind }) => kind !== 'conflict') ? '!' : '';
      return a === b ? '-' : `${matrix[row]![column] || ''}${mark}` || '.';
    }),
  ]);
  const heading = 'Files in conflict (! marks a break or a dependency)';
  return [heading, ...table([['', '', ...pieces.map((_, index) => `${index + 1}`)], ...rows])];
}

/** One line for each pair and level. */
function describeOverlaps(overlaps: BoardOverlap[], nameOf: (id: string) => string): string[] {
  const groups = new Map<string, string[]>();
  for (const { kind, pieces, file, facts, isEstimate } of overlaps) {
    const start = `${LEVELS[kind]}: ${pieces.map(nameOf).sort().join(' and ')}${isEstimate ? ', by an estimate' : ''}`;
    if (!groups.has(start)) groups.set(start, []);
    groups.get(start)!.push(facts.length > 0 ? `${file} (${list(facts)})` : file);
  }
  const lines = [...groups].map(([start, files]) => `${start}, in ${list(files)}`).sort();
  const more = lines.length - MAX_OVERLAP_LINES;
  return more > 0 ? [...lines.slice(0, MAX_OVERLAP_LINES), `And ${more} more, which --json lists.`] : lines;
}

function table(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}
