import { hash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Memos, memoryMemos } from '../../pipeline/memos.ts';
import { onceClosed } from '../../platform/open-files.ts';
import { writeWhole } from '../../platform/write-whole.ts';
import { removePath } from '../../platform/trees.ts';

/** A memo that the disk refuses is kept in memory, because a full disk is no reason to block a call. */
export function openMemos(folder: string): Memos {
  const [files, spare] = [fileMemos(folder), memoryMemos()];
  const orSpare = (method: 'set' | 'append') => (key: string, value: unknown) => {
    try {
      files[method](key, value);
      if (method === 'set') spare.delete(key);
    } catch {
      spare[method](key, value);
    }
  };
  return {
    get: (key) => spare.get(key) ?? files.get(key),
    list: (key) => [...files.list<never>(key), ...spare.list<never>(key)],
    set: orSpare('set'),
    append: orSpare('append'),
    delete(key) {
      spare.delete(key);
      files.delete(key);
    },
  };
}

function fileMemos(folder: string): Memos {
  let last: { key: string; file: string } | undefined;

  /** Each hook of an agent asks for the same memo, and naming its file takes longer than looking for it. */
  function fileOf(key: string): string {
    if (last?.key !== key) last = { key, file: join(folder, hash('sha256', key, 'base64url')) };
    return last.file;
  }

  function read<Value>(key: string, toJson: (text: string) => string): Value | undefined {
    const file = fileOf(key);
    try {
      return existsSync(file) ? (JSON.parse(toJson(readFileSync(file, 'utf8'))) as Value) : undefined;
    } catch {
      return undefined; // Another worker deleted it just now, or a power cut left it empty.
    }
  }

  return {
    get: (key) => read(key, (text) => text),
    list: (key) => read(key, (text) => `[${text.slice(1)}]`) ?? [],
    append(key, value) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      onceClosed(() => appendFileSync(fileOf(key), `,${JSON.stringify(value)}`, { mode: 0o600 }));
    },
    set(key, value) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeWhole(fileOf(key), JSON.stringify(value));
    },
    delete: (key) => removePath(fileOf(key)),
  };
}
