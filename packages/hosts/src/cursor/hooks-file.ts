import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { localPaths } from '@agent-bundle/runtime/host';
import { removeFile, writeWhole } from '@agent-bundle/runtime/platform';
import { type Fields, fieldsOf } from '../common/fields.ts';
import { type Handlers, installedRoot, isHandlerOf } from './user-hooks.ts';

// Edits the person's own hooks file. Its text is null where there is no such file.

type HooksFile = Fields & { hooks: Handlers };

export function readText(file: string): string | null {
  return existsSync(file) ? readFileSync(file, 'utf8') : null;
}

/** Cursor reloads the file on each save, so it never sees a part. A link stays a link. */
export function writeText(file: string, text: string | null): void {
  if (text === readText(file)) return;
  const target = localPaths.followLinks(file);
  if (text === null) return removeFile(target);
  mkdirSync(dirname(target), { recursive: true });
  writeWhole(target, text, statSync(target, { throwIfNoEntry: false })?.mode);
}

/** Throws on what could not be written back without a loss. */
export function parseHooks(text: string | null): HooksFile {
  try {
    const file: unknown = JSON.parse(text?.trim() || '{}');
    const { hooks = {} } = fieldsOf(file);
    const isSound = [file, hooks].every((each) => fieldsOf(each) === each);
    if (isSound && Object.values(hooks as Fields).every(Array.isArray)) {
      return { version: 1, ...fieldsOf(file), hooks: hooks as Handlers };
    }
  } catch {
    // The parser's own message quotes the file, which may hold a secret.
  }
  throw new Error('~/.cursor/hooks.json is not plain JSON with a list of hooks for each event. It was left as it is.');
}

function format(file: HooksFile, like: string | null): string {
  const indent = /^[ \t]+(?=")/m.exec(like ?? '')?.[0] ?? 2;
  return `${JSON.stringify(file, null, indent)}\n`;
}

export function withHandlers(text: string | null, added: Handlers): string | null {
  if (Object.keys(added).length === 0) return text;
  const file = parseHooks(text);
  for (const [event, handlers] of Object.entries(added)) (file.hooks[event] ??= []).push(...handlers);
  return format(file, text);
}

/** If nothing else has changed since the install, this is the text from `before` it, byte for byte. */
export function withoutHandlers(text: string | null, plugin: string, before: string | null): string | null {
  if (!text?.includes(`${installedRoot(plugin)}/`)) return text;
  const [file, earlier] = [parseHooks(text), parseHooks(before)];
  for (const [event, all] of Object.entries(file.hooks)) {
    file.hooks[event] = all.filter((handler) => !isHandlerOf(plugin, handler));
    const isEmptied = all.length > 0 && file.hooks[event].length === 0;
    if (isEmptied && earlier.hooks[event]?.length !== 0) delete file.hooks[event];
  }
  if (isDeepStrictEqual(file, parseHooks(text))) return text;
  return isDeepStrictEqual(file, earlier) ? before : format(file, text);
}
