import { closeSync, openSync, statSync } from 'node:fs';

/** Differs once a file has been written, replaced or removed. It is cheaper than reading the file. */
export function fileVersion(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats && `${stats.ino}:${stats.ctimeMs}:${stats.size}`;
}

/**
 * Undefined if it is gone. It counts by its inode: one that was deleted and made again is another directory.
 * Windows' inodes are too long for a number, and some of its file systems have none, so there the path counts too.
 */
export function directoryIdentity(path: string, platform: string = process.platform): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}${platform === 'win32' ? path : ''}`;
}

/**
 * Keeps a directory's identity from passing to a new one, as being in it does. Returns the function that lets go.
 * Windows gives no identity twice, and would not remove a directory that is held.
 */
export function holdDirectory(path: string): () => void {
  if (process.platform === 'win32') return () => {};
  const descriptor = openSync(path, 'r');
  return () => closeSync(descriptor);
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
