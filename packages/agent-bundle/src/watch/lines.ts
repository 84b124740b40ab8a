import { once } from 'node:events';
import { controls } from '@agent-bundle/runtime/platform';
import type { TraceEntry } from '../trace/model.ts';
import type { Source } from './source.ts';
import { authorOf, timeOf } from './view/entry.ts';
import { inertLine, unstyled } from './view/text.ts';
import { type Present, typeset } from './view/typeset.ts';

/** JSON leaves some controls as they are, and these lines may end up on a terminal. */
export function jsonLine(entry: TraceEntry): string {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(entry).replace(controls, escape)}\n`;
}

/** Each line says when, who and what kind, so that it makes sense alone in what `grep` finds. */
export async function plainLines(entry: TraceEntry, present: Present): Promise<string> {
  const lead = `${timeOf(entry)} ${authorOf(entry)} ${entry.kind}`;
  const lines = typeset(await present(entry), Infinity, unstyled);
  return lines.map((line) => `${`${lead} ${line}`.trimEnd()}\n`).join('');
}

/** Prints each revision as it comes. A slow reader holds up the source, which then skips to the latest. */
export async function printLines(
  source: Source,
  format: (entry: TraceEntry) => string | Promise<string>,
): Promise<void> {
  const { stdout, stderr } = process;

  async function take(entries: TraceEntry[]): Promise<void> {
    let text = '';
    for (const entry of entries) text += await format(entry);
    if (!stdout.write(text)) await once(stdout, 'drain');
  }

  const setStatus = (status: string): void => void (stderr.isTTY && stderr.write(`(${inertLine(status)})\n`));
  await source({ take, setStatus }, new AbortController().signal);
}
