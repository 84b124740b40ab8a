import { styleText } from 'node:util';
import type { Files } from '@agent-bundle/hosts';
import { printable } from '@agent-bundle/runtime/platform';

/** What every command is given. */
export interface Options {
  root: string;
  json?: boolean;
}

/** Colours text where the stream is a terminal and `NO_COLOR` is not set. */
export function paint(
  style: Parameters<typeof styleText>[0],
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  return styleText(style, printable(text), { stream });
}

/** Prints `value` for a script, or else its lines for a person. */
export function print({ json }: Pick<Options, 'json'>, value: unknown, lines: () => string[]): void {
  console.log(json ? JSON.stringify(value, null, 2) : lines().join('\n'));
}

export function indent(text: string, width: number = 2): string {
  return printable(text).replace(/^(?=.)/gm, ' '.repeat(width));
}

/** Lines up rows of cells in columns. */
export function formatTable(rows: string[][]): string {
  const cells = rows.map((row) => row.map(printable));
  const widthOf = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const widths = cells[0]?.map((_, column) => widthOf(column)) ?? [];
  const padded = cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return padded.map((row) => row.join('  ').trimEnd()).join('\n');
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatBytes(bytes: number): string {
  if (bytes >= 1e7) return `${Math.round(bytes / 1e6)} MB`;
  return bytes < 1000 ? `${bytes} B` : `${Math.round(bytes / 1000)} KB`;
}

export function sizeOf(files: Files): number {
  return Object.values(files).reduce((total, contents) => total + Buffer.byteLength(contents), 0);
}
