import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { nearestExisting, problem, removeFile } from '@agent-bundle/runtime/platform';
import { isWithin } from '../within.ts';
import { type Format, json, toml } from './settings-formats.ts';

/** A file that the team keeps. An edit changes its text, and `save` the file. */
export interface SettingsFile {
  readonly settings: Record<string, unknown>;
  /** `undefined` takes the value out. A number at the end of `path` is a place in a list. */
  set(path: (string | number)[], value: unknown): void;
  /** Returns whether the file changed. One that is left with nothing goes. */
  save(): boolean;
}

/** Throws on a file that could not be written back without a loss. */
export function openSettings(root: string, file: string): SettingsFile {
  const path = join(root, file);
  const format: Format = file.endsWith('.toml') ? toml : json;
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.of();
  // Windows PowerShell saves as UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8';
  const [, mark = '', before = ''] = /^(\uFEFF?)(.*)$/s.exec(bytes.toString(encoding))!;
  const refuse = (cause: string): never => {
    throw problem('file-unusable', `${file} ${cause}, and was left as it is.`, 'Correct it, then try again.');
  };
  if (!Buffer.from(mark + before, encoding).equals(bytes)) refuse('is not UTF-8');
  let text = before;
  const read = (): Record<string, unknown> => format.parse(text) ?? refuse(`is not ${format.name}`);
  read();

  return {
    get settings() {
      return read();
    },
    set(keys, value) {
      if (leadsOut(root, path)) refuse('is behind a link that leads out of the repository or nowhere');
      text = format.set(text, keys, value);
    },
    save() {
      if (text === before) return false;
      if (/^[\s{}]*$/.test(text) && !isLink(path)) {
        removeWithFolders(path, root);
      } else {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, mark + text, encoding);
      }
      return true;
    },
  };
}

function isLink(path: string): boolean {
  return Boolean(lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink());
}

/** No clone would get such a file, and it may be the person's own settings. */
function leadsOut(root: string, path: string): boolean {
  if (isLink(path) && !existsSync(path)) return true;
  return !isWithin(realpathSync.native(root), realpathSync.native(nearestExisting(path)));
}

function removeWithFolders(path: string, root: string): void {
  removeFile(path);
  const isSpare = (folder: string): boolean => folder !== root && !isLink(folder) && readdirSync(folder).length === 0;
  for (let folder = dirname(path); isSpare(folder); folder = dirname(folder)) rmdirSync(folder);
}
