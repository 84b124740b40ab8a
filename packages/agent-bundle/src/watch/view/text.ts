import { styleText } from 'node:util';
import { printable } from '@agent-bundle/runtime/platform';
import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';

export type Style = Extract<Parameters<typeof styleText>[0], string>;

/** Styles each line of a text, and leaves its indentation bare. */
export type Paint = (text: string, ...styles: Style[]) => string;

const weights = new Set<Style>(['bold', 'dim', 'italic', 'underline']);

export const inColour: Paint = (text, ...styles) =>
  styles.length === 0 ? text : text.replace(/\S(.*\S)?/g, (line) => styleText(styles, line, { validateStream: false }));
export const colourless: Paint = (text, ...styles) => inColour(text, ...styles.filter((style) => weights.has(style)));
export const unstyled: Paint = (text) => text;

/** Anybody's text, with nothing left in it that moves the cursor but line breaks. */
export function inert(text: string): string {
  return printable(text.replaceAll('\r\n', '\n').replaceAll('\t', '    '));
}

export function inertLine(text: string): string {
  return inert(text).replaceAll('\n', '\\n');
}

export function cut(line: string, width: number): string {
  return cliTruncate(line, Math.max(0, width));
}

/** Exactly `width` cells wide. */
export function toWidth(line: string, width: number): string {
  const shown = cut(line, width);
  return shown + ' '.repeat(Math.max(0, width - stringWidth(shown)));
}
