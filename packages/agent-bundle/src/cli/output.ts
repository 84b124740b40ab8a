import { styleText } from 'node:util';
import { printable } from '../terminal.ts';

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

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatBytes(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${Math.round(bytes / 1000)} KB`;
}
