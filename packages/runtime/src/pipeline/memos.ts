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
