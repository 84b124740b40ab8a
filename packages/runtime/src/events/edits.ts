import { applyHunks } from './hunks.ts';
import type { Edit } from './types.ts';

type Replacement = Extract<Edit, { kind: 'replace' }>;

/**
 * The text that a file will have after a tool's edits, or undefined if one of them does not apply.
 *
 * @example
 * const proposed = applyEdits(await readFile(file.path, 'utf8'), file.edits);
 */
export function applyEdits(text: string, edits: readonly Edit[]): string | undefined {
  const hunks = edits.filter((edit): edit is Replacement => edit.kind === 'replace' && edit.wholeLines === true);
  if (hunks.length > 0) return applyHunks(text, hunks);
  // Models write LF whatever the file holds, and hosts match across the difference.
  const crlf = text.includes('\r\n') && !/(?<!\r)\n/.test(text) && edits.every(({ kind }) => kind === 'replace');
  const plain = (part: string): string => (crlf ? part.replaceAll('\r\n', '\n') : part);
  let result: string | undefined = plain(text);
  for (const edit of edits) {
    if (edit.kind === 'content') result = edit.text;
    else result = replaceText(result, { ...edit, before: plain(edit.before), after: plain(edit.after) });
    if (result === undefined) return undefined;
  }
  return crlf ? result.replaceAll('\n', '\r\n') : result;
}

function replaceText(text: string, { before, after, all }: Replacement): string | undefined {
  if (before === '') return text === '' ? after : undefined;
  if (!text.includes(before)) return undefined;
  return all ? text.replaceAll(before, () => after) : text.replace(before, () => after);
}
