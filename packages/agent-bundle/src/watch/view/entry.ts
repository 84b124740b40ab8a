import type { RootContent } from 'mdast';
import type { TraceEntry } from '../../trace/model.ts';
import { shortName } from './names.ts';
import { cut, toWidth, inertLine, type Paint, type Style } from './text.ts';
import { typeset } from './typeset.ts';

export interface EntryFormat {
  columns: number;
  isExpanded: boolean;
  paint: Paint;
}

const foldedHeight = 8;
const nameWidth = 16;
/** A narrower terminal has no room for the time. */
const columnsForTime = 72;

/** An entry's rows: who and when in a margin, and its presentation beside that. */
export function entryRows(entry: TraceEntry, blocks: RootContent[], format: EntryFormat): string[] {
  const { columns, isExpanded, paint } = format;
  const time = columns < columnsForTime ? '' : `${timeOf(entry)} `;
  const nameColumns = Math.min(nameWidth, Math.floor(columns / 3));
  const name = paint(toWidth(authorOf(entry), nameColumns), hostColour(entry.host));
  const margin = `${paint(time, 'dim')}${name} ${paint(...markOf(entry))} `;
  const marginWidth = time.length + nameColumns + 3;

  const [first = '', ...rest] = typeset(blocks, columns - marginWidth, paint);
  const hidden = rest.length + 2 - foldedHeight;
  if (!isExpanded && hidden > 1) rest.splice(-hidden, hidden, paint(`… ${hidden} more lines`, 'dim'));
  const rows = [margin + first, ...rest.map((line) => line && ' '.repeat(marginWidth) + line)];
  return rows.map((row) => cut(row, columns));
}

export function timeOf({ at }: TraceEntry): string {
  return new Date(at).toTimeString().slice(0, 8);
}

export function authorOf({ actor, host }: TraceEntry): string {
  return inertLine(shortName(actor?.id ?? host));
}

export function hostColour(host: string): Style {
  return host === 'claude' ? 'magenta' : host === 'codex' ? 'blue' : 'green';
}

function markOf(entry: TraceEntry): [mark: string, style: Style] {
  switch (entry.kind) {
    case 'session':
      return ['·', 'dim'];
    case 'prompt':
      return ['>', 'bold'];
    case 'tool':
      if (entry.state === 'running' || entry.state === 'asked') return ['○', 'yellow'];
      return ['●', entry.state === 'denied' || entry.state === 'failed' ? 'red' : 'green'];
    case 'decision':
      return ['!', entry.decision === 'deny' ? 'red' : 'yellow'];
    case 'context':
      return ['←', 'yellow'];
    case 'notice':
      return ['→', 'yellow'];
    case 'error':
      return ['×', 'red'];
  }
}
