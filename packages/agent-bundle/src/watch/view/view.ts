// Nothing in this folder does any I/O: entries, keys and sizes go in, and bytes come out.
import type { RootContent } from 'mdast';
import { createTraceModel, participants, type TraceEntry, type TraceModel } from '../../trace/model.ts';
import { footerRow, headerRows } from './chrome.ts';
import { entryRows } from './entry.ts';
import type { Command } from './keys.ts';
import { createScreen, type Frame, type Size } from './screen.ts';
import type { Paint } from './text.ts';
import type { Present } from './typeset.ts';
import { type Anchor, type Conversation, scroll, visibleIn } from './viewport.ts';

export interface ViewOptions {
  title: string;
  size: Size;
  present: Present;
  paint: Paint;
  /** How many entries it holds. */
  capacity?: number;
}

/** All but `draw` only take note, and return at once. */
export interface View {
  take(entries: readonly TraceEntry[]): void;
  obey(command: Exclude<Command, 'quit'>): void;
  resize(size: Size): void;
  setStatus(status: string): void;
  /** The bytes that bring the terminal up to date. One call must end before the next begins. */
  draw(): Promise<string>;
}

const maxProjections = 500;

/**
 * The watcher's screen, as a function of what it has been given.
 *
 * @example
 * const view = createView({ title: 'guard', size: { columns: 80, rows: 24 }, present, paint: inColour });
 * view.take(entries);
 * process.stdout.write(await view.draw());
 */
export function createView({ title, size, present, paint, capacity }: ViewOptions): View {
  const model = createTraceModel(capacity);
  const commands: Parameters<View['obey']>[0][] = [];
  /** By revision, since each is an object of its own. */
  const projections = new Map<TraceEntry, { blocks: RootContent[]; layout?: string; rows?: string[] }>();
  let screen = createScreen();
  let status = '';
  let anchor: Anchor | undefined;
  let isExpanded = false;
  let filter: { actorId: string; entries: TraceModel } | undefined;

  async function rowsOf(entry: TraceEntry): Promise<string[]> {
    const projection = projections.get(entry) ?? { blocks: await present(entry) };
    projections.delete(entry);
    projections.set(entry, projection);
    if (projections.size > maxProjections) projections.delete(projections.keys().next().value!);

    const layout = `${size.columns} ${isExpanded}`;
    if (projection.layout !== layout) {
      projection.layout = layout;
      projection.rows = entryRows(entry, projection.blocks, { columns: size.columns, isExpanded, paint });
    }
    return projection.rows!;
  }

  const conversation = (): Conversation => ({ entries: filter?.entries ?? model, rowsOf });
  const header = (): string[] =>
    headerRows({ title, status, actors: model.actors(), chosen: filter?.actorId }, size, paint);
  const heightUnder = (rows: string[]): number => size.rows - rows.length - 1;

  function filterBy(actorId: string | undefined): void {
    filter = actorId === undefined ? undefined : { actorId, entries: createTraceModel(capacity) };
    for (let position = model.start; filter && position < model.end; position++) sift(model.at(position)!);
    if (anchor && !conversation().entries.get(anchor.id)) anchor = undefined;
  }

  function sift(entry: TraceEntry): void {
    if (filter && participants(entry).includes(filter.actorId)) filter.entries.put(entry);
  }

  async function perform(command: (typeof commands)[number]): Promise<void> {
    const { entries } = conversation();
    switch (command) {
      case 'top':
        return void (anchor = entries.end > 0 ? { id: entries.at(entries.start)!.id, row: 0 } : undefined);
      case 'follow':
        return void (anchor = undefined);
      case 'expand':
        return void (isExpanded = !isExpanded);
      case 'filter': {
        const ids = model.actors().map(({ id }) => id);
        return filterBy(ids[filter ? ids.indexOf(filter.actorId) + 1 : 0]);
      }
      case 'unfilter':
        return filterBy(undefined);
      case 'repaint':
        return void (screen = createScreen());
      default: {
        const height = heightUnder(header());
        const page = Math.max(1, height - 1);
        const by = { up: -1, down: 1, pageUp: -page, pageDown: page }[command];
        anchor = await scroll(conversation(), anchor, height, by);
      }
    }
  }

  /** Undefined if a later revision or another size came in while it was being projected. */
  async function compose(): Promise<Frame | undefined> {
    const [sizeAtStart, top] = [size, header()];
    const height = heightUnder(top);
    const { entries } = conversation();
    const visible = await visibleIn(conversation(), anchor, height);
    if (size !== sizeAtStart || visible.entries.some((entry) => entries.get(entry.id) !== entry)) return undefined;

    const below = entries.end - 1 - (entries.positionOf(visible.entries.at(-1)?.id ?? '') ?? entries.end - 1);
    return {
      header: top,
      body: Array.from({ length: height }, (_, row) => visible.rows[row] ?? ''),
      footer: footerRow(anchor ? `paused, ${below} below` : 'following', size, paint),
    };
  }

  return {
    take(entries) {
      for (const entry of entries) if (model.put(entry)) sift(entry);
    },
    obey: (command) => void commands.push(command),
    resize(newSize) {
      size = { ...newSize };
      screen = createScreen();
    },
    setStatus: (text) => void (status = text),
    async draw() {
      for (const command of commands.splice(0)) await perform(command);
      let frame = await compose();
      while (!frame) frame = await compose();
      return screen(frame);
    },
  };
}
