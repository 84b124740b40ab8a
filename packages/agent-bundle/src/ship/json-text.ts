// Edits JSON with comments. jsonc-parser's own `modify` reformats the line before an edit, and moves or drops comments near it.
import { findNodeAtLocation, type JSONPath, type Node, parseTree, stripComments } from 'jsonc-parser';

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function splice(text: string, start: number, end: number, inserted = ''): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

/** Where the comma after a member is, if it has one. */
function commaAfter(text: string, member: Node): number | undefined {
  const [gap] = /^\s*,/.exec(stripComments(text.slice(endOf(member)), ' ')) ?? [];
  return gap === undefined ? undefined : endOf(member) + gap.length - 1;
}

function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

function indentOf(text: string): string {
  return /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
}

/** A line end, and the indentation of the line at `offset`. */
function breakAt(text: string, offset: number): string {
  return lineEndOf(text) + /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))![0];
}

function print(text: string, value: unknown, lineBreak: string): string {
  return JSON.stringify(value, null, indentOf(text)).replaceAll('\n', lineBreak);
}

function append(text: string, parent: Node, key: string | number, value: unknown): string {
  const [last, close] = [parent.children!.at(-1), endOf(parent) - 1];
  const label = typeof key === 'string' ? `${JSON.stringify(key)}: ` : '';
  const contentEnd = text.slice(0, close).trimEnd().length;
  const outer = breakAt(text, parent.offset);
  const inner = outer + indentOf(text);
  const isSpread = text.slice(contentEnd, close).includes('\n');
  if (!last)
    return splice(text, contentEnd, contentEnd, inner + label + print(text, value, inner) + (isSpread ? '' : outer));
  const member = isSpread ? inner + label + print(text, value, inner) : ` ${label}${JSON.stringify(value)}`;
  if (commaAfter(text, last) !== undefined) return splice(text, contentEnd, contentEnd, `${member},`);
  return splice(splice(text, contentEnd, contentEnd, member), endOf(last), endOf(last), ',');
}

function remove(text: string, member: Node): string {
  const siblings = member.parent!.children!;
  const [previous, ownComma] = [siblings[siblings.indexOf(member) - 1], commaAfter(text, member)];
  const comma = ownComma ?? (previous && commaAfter(text, previous));
  const start = text.slice(0, member.offset).trimEnd().length;
  // A comment on the line above must not swallow what follows the member on its own.
  const endsLine = /^,?[ \t]*\r?\n/.test(text.slice(endOf(member)));
  const from = endsLine || !text.slice(start, member.offset).includes('\n') ? start : member.offset;
  if (ownComma !== undefined) {
    // The next member moves into the place of one that had no space before it to give up.
    const gap = from === member.offset ? /^[ \t]*/.exec(text.slice(ownComma + 1))![0].length : 0;
    return splice(splice(text, ownComma, ownComma + 1 + gap), from, endOf(member));
  }
  const without = splice(text, from, endOf(member));
  return comma === undefined ? without : splice(without, comma, comma + 1);
}

/** `undefined` takes the value out. A list only grows at its end. */
export function setInJson(text: string, path: JSONPath, value: unknown): string {
  const root = parseTree(text);
  if (!root) return setInJson(`${text}${/[^\n]$/.test(text) ? '\n' : ''}{}${lineEndOf(text)}`, path, value);
  const node = findNodeAtLocation(root, path);
  if (value === undefined) return node ? remove(text, node.parent!.type === 'property' ? node.parent! : node) : text;
  if (node) return splice(text, node.offset, endOf(node), print(text, value, breakAt(text, node.offset)));
  const [parentPath, key] = [path.slice(0, -1), path.at(-1)!];
  const parent = findNodeAtLocation(root, parentPath);
  if (parent) return append(text, parent, key, value);
  return setInJson(text, parentPath, typeof key === 'number' ? [value] : { [key]: value });
}
