import { hash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Small facts that one hook leaves for a later one, such as who is about to call an MCP tool.
 * They are files, so that they outlive the worker in a bundle that has no store.
 */
export interface Memos {
  get<Value>(key: string): Value | undefined;
  set(key: string, value: unknown): void;
  /** Adds to a list. Unlike `get` and then `set`, it loses nothing to another process. */
  append(key: string, value: unknown): void;
  list<Value>(key: string): Value[];
  delete(key: string): void;
}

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
  const fileOf = (key: string): string => join(folder, hash('sha256', key, 'base64url'));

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
      appendFileSync(fileOf(key), `,${JSON.stringify(value)}`, { mode: 0o600 });
    },
    set(key, value) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const draft = join(folder, `.${process.pid}`);
      writeFileSync(draft, JSON.stringify(value), { mode: 0o600 });
      renameSync(draft, fileOf(key));
    },
    delete: (key) => rmSync(fileOf(key), { force: true }),
  };
}

/** Memos that last as long as the object, for a run inside one process. */
export function memoryMemos(): Memos {
  const values = new Map<string, unknown>();
  const list = <Value>(key: string): Value[] => (values.get(key) as Value[] | undefined) ?? [];
  return {
    list,
    append: (key, value) => void values.set(key, [...list(key), value]),
    get: <Value>(key: string) => values.get(key) as Value | undefined,
    set: (key, value) => void values.set(key, value),
    delete: (key) => void values.delete(key),
  };
}
