import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ToolUse } from '../simulator.ts';

/** The `apply_patch` text that a model would write for a change. */
export function writePatch(use: Extract<ToolUse, { write: string } | { edit: string }>, cwd: string): string {
  const lines =
    'write' in use
      ? [`*** Add File: ${use.write}`, ...marked('+', use.content)]
      : [`*** Update File: ${use.edit}`, '@@', ...hunk(resolve(cwd, use.edit), use.from, use.to)];
  return ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n');
}

function marked(mark: '+' | '-', text: string): string[] {
  const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  return lines.map((line) => mark + line);
}

/** A patch replaces whole lines, so this widens a replacement to the lines that it touches. */
function hunk(file: string, from: string, to: string): string[] {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const at = text.indexOf(from);
  if (at === -1) return [...marked('-', from), ...marked('+', to)];
  const before = text.slice(0, at).replace(/^[^]*\n/, '');
  const after = from.endsWith('\n') ? '' : text.slice(at + from.length).replace(/\n[^]*$/, '\n');
  return [...marked('-', before + from + after), ...marked('+', before + to + after)];
}
