import { isConstruct } from '../names.ts';
import type { Element, Node } from '../program.ts';
import { matchAt, type Source } from './source.ts';
import type { Span } from './tokens.ts';
import type { Branch, Item } from './tree.ts';

const REST_OF_LINE = /[ \t]*(\n|$)/y;
const FIRST_INDENT = /(?:[ \t]*\n)*([ \t]*)/y;

/**
 * Turns the tree into nodes, keeping the Markdown between them as written. Only what serves the tags is dropped: the
 * lines that they stand on, and `margin`, the indentation that shows their nesting.
 */
export function layOut(items: Item[], span: Span, margin: number, source: Source): Node[] {
  const { text, at } = source;
  const nodes: Node[] = [];
  const indentation = new RegExp(`\\n[ \\t]{0,${margin}}`, 'g');
  let cursor = span.start;

  function markupUntil(end: number): void {
    const written = text.slice(cursor, end);
    const markup = startsLine(text, cursor)
      ? `\n${written}`.replace(indentation, '\n').slice(1)
      : written.replace(indentation, '\n');
    if (markup) nodes.push({ kind: 'markup', text: markup });
  }

  for (const row of rowsOf(items, text)) {
    const lines = ownLines(row, span, text);
    const indent = lines && text.slice(lines.start, row[0]!.start).slice(margin);
    if (lines) markupUntil(lines.start);
    for (const item of row) {
      if (!lines) markupUntil(item.start);
      cursor = item.end;
      if (item.kind === 'element') nodes.push(toElement(item, indent, source));
      else if (item.kind === 'heading') nodes.push({ kind: 'heading' });
      else if (item.kind === 'interpolation' && item.value) {
        nodes.push({ kind: 'interpolation', value: item.value, at: at(item.start), ...(lines && { indent }) });
      }
    }
    if (lines) cursor = lines.end;
  }
  markupUntil(span.end);
  return nodes;
}

function toElement({ tag, inner, children }: Branch, indent: string | undefined, source: Source): Element {
  const { text, at } = source;
  const element: Element = {
    kind: 'element',
    name: tag.name,
    attributes: Object.fromEntries(tag.attributes),
    at: at(tag.start),
    ...(indent !== undefined && { indent }),
  };
  if (!inner) return element;

  const lineBreak = matchAt(REST_OF_LINE, text, inner.start)?.[0];
  const start = inner.start + (lineBreak?.length ?? 0);
  const end = Math.max(start, indentStart(text, inner.end) ?? inner.end);
  // A construct's body stays as deep as its tag, so that it can continue a list. A captured body starts at the edge.
  const inPlace = isConstruct(tag.name) && !tag.attributes.has('as');
  const margin = lineBreak
    ? matchAt(FIRST_INDENT, text, start)![1]!.length - (inPlace ? (indent?.length ?? 0) : 0)
    : tag.start - (indentStart(text, tag.start) ?? tag.start);
  if (lineBreak && indent) element.indent = '';
  element.body = layOut(children, { start, end }, Math.max(0, margin), source);
  return element;
}

/** Groups items that only spaces separate. */
function rowsOf(items: Item[], text: string): Item[][] {
  const rows: Item[][] = [];
  for (const item of items) {
    const row = rows.at(-1);
    if (row && /^[ \t]*$/.test(text.slice(row.at(-1)!.end, item.start))) row.push(item);
    else rows.push([item]);
  }
  return rows;
}

/** The lines that a row has to itself, provided that no more than one of its items renders anything. */
function ownLines(row: Item[], span: Span, text: string): Span | undefined {
  const start = indentStart(text, row[0]!.start);
  const rest = matchAt(REST_OF_LINE, text, row.at(-1)!.end);
  if (start === undefined || start < span.start || !rest || row.filter(renders).length > 1) return undefined;
  return { start, end: rest.index + rest[0].length };
}

function renders(item: Item): boolean {
  if (item.kind === 'element') return !item.tag.attributes.has('as');
  return item.kind !== 'interpolation' || item.value !== undefined;
}

/** The start of the line, if only indentation lies between it and the offset. */
function indentStart(text: string, offset: number): number | undefined {
  while (text[offset - 1] === ' ' || text[offset - 1] === '\t') offset--;
  return startsLine(text, offset) ? offset : undefined;
}

function startsLine(text: string, offset: number): boolean {
  return offset === 0 || text[offset - 1] === '\n';
}
