import createDiff from 'ansi-diff';
import escapes from 'ansi-escapes';

export interface Size {
  columns: number;
  rows: number;
}

/** The rows of the whole terminal. `body` is the part that scrolls. */
export interface Frame {
  header: string[];
  body: string[];
  footer: string;
}

/** Gives what takes the terminal from the last frame to this one. */
export type Screen = (frame: Frame) => string;

const csi = '\u001B[';

// With wrapping off, a terminal that measures an emoji differently loses a cell and not its place.
export const enterScreen = `${escapes.enterAlternativeScreen}${escapes.cursorHide}${csi}?7l`;
export const leaveScreen = `${csi}?7h${escapes.cursorShow}${escapes.exitAlternativeScreen}`;

/** Assumes nothing about the terminal, so its first frame is a full repaint. */
export function createScreen(): Screen {
  const diff = createDiff();
  let last: Frame | undefined;

  function write({ header, body, footer }: Frame): string {
    // The library counts code points, so it cannot tell how much of an old row a new one covers.
    const rows = [...header, ...body, footer].map((row) => escapes.eraseLine + row);
    return diff.update(rows.join('\n'), { moveTo: [0, 0] }).toString();
  }

  function prepare(frame: Frame): string {
    if (!last) return escapes.cursorTo(0, 0);
    const { header, body } = last;
    const shift = bestShift(body, frame.body);
    if (shift === 0) return '';
    // The terminal moves these rows itself, so the diff only has to be told.
    write({ ...last, body: body.map((_, row) => body[row + shift] ?? '') });
    return shiftRows(header.length, body.length, shift);
  }

  return (frame) => {
    const bytes = prepare(frame) + write(frame);
    last = frame;
    return bytes;
  };
}

/** By how many rows to move the old ones up, so that the most text is already in place. */
function bestShift(before: string[], after: string[]): number {
  if (before.length !== after.length) return 0;
  const saved = (shift: number): number =>
    after.reduce((total, text, row) => total + (text === before[row + shift] ? text.length : 0), 0);
  let best = { shift: 0, saved: saved(0) };
  for (let shift = 1 - before.length; shift < before.length; shift++) {
    if (saved(shift) > best.saved) best = { shift, saved: saved(shift) };
  }
  return best.shift;
}

/** Deletes or inserts lines inside a scrolling region. Lifting the region sends the cursor home again. */
function shiftRows(top: number, height: number, shift: number): string {
  const lines = `${csi}${Math.abs(shift)}${shift > 0 ? 'M' : 'L'}`;
  return `${csi}${top + 1};${top + height}r${escapes.cursorTo(0, top)}${lines}${csi}r`;
}
