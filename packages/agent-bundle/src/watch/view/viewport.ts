import type { TraceEntry, TraceModel } from '../../trace/model.ts';

/** Entries as rows. Only those on or next to the screen are ever set, so a frame costs the same with any number. */
export interface Conversation {
  entries: TraceModel;
  rowsOf(entry: TraceEntry): Promise<string[]>;
}

/** What stands in the top row, once the person has scrolled. Without one, the view follows the tail. */
export interface Anchor {
  id: string;
  row: number;
}

export interface Visible {
  rows: string[];
  entries: TraceEntry[];
}

interface Place {
  position: number;
  row: number;
}

export async function visibleIn(all: Conversation, anchor: Anchor | undefined, height: number): Promise<Visible> {
  const top = await topOf(all, anchor, height);
  const rows: string[] = [];
  const entries: TraceEntry[] = [];
  for (let position = top.position; rows.length < top.row + height; position++) {
    const entry = all.entries.at(position);
    if (!entry) break;
    entries.push(entry);
    rows.push(...(await all.rowsOf(entry)));
  }
  return { rows: rows.slice(top.row, top.row + height), entries };
}

/** The anchor after a move by some rows. Reaching the tail gives none. */
export async function scroll(
  all: Conversation,
  anchor: Anchor | undefined,
  height: number,
  by: number,
): Promise<Anchor | undefined> {
  const { position, row } = await move(all, await topOf(all, anchor, height), by);
  const tail = await topOf(all, undefined, height);
  const isAtTail = by > 0 && (position - tail.position || row - tail.row) >= 0;
  const entry = all.entries.at(position);
  return entry && !isAtTail ? { id: entry.id, row } : undefined;
}

async function topOf(all: Conversation, anchor: Anchor | undefined, height: number): Promise<Place> {
  if (!anchor) return move(all, { position: all.entries.end, row: 0 }, -height);
  const position = all.entries.positionOf(anchor.id);
  if (position === undefined) return { position: all.entries.start, row: 0 };
  // A wider screen, or a later revision, may have made the entry shorter.
  return { position, row: Math.max(0, Math.min(anchor.row, (await heightAt(all, position)) - 1)) };
}

async function move(all: Conversation, from: Place, by: number): Promise<Place> {
  let { position } = from;
  let row = from.row + by;
  while (row < 0 && position > all.entries.start) row += await heightAt(all, --position);
  while (position < all.entries.end && row >= (await heightAt(all, position))) row -= await heightAt(all, position++);
  return { position, row: Math.max(0, row) };
}

async function heightAt({ entries, rowsOf }: Conversation, position: number): Promise<number> {
  const entry = entries.at(position);
  return entry ? (await rowsOf(entry)).length : 0;
}
