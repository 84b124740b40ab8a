import { statSync } from 'node:fs';

/** Differs once a file has been written, replaced or removed. It is cheaper than reading the file. */
export function fileVersion(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats && `${stats.ino}:${stats.ctimeMs}:${stats.size}`;
}

/** Returns a function that gives what `read` does, and calls it again only if the file has changed. */
export function cachedByVersion<Value>(file: string, read: () => Value): () => Value {
  let cached: { version: string | undefined; value: Value } | undefined;
  return () => {
    const version = fileVersion(file);
    if (!cached || cached.version !== version) cached = { version, value: read() };
    return cached.value;
  };
}
