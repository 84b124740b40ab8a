import { childOf, type Entry, makeFolders, parentOf, type Store } from './store.ts';

/**
 * Lays one store over another. Reads see both, and every change goes to the upper one.
 *
 * @example
 * const scratch = overlayStore(memoryStore(), folderStore(process.cwd()));
 */
export function overlayStore(upper: Store, lower: Store): Store {
  const removed = new Set<string>();

  /** Whether the lower store still shows at a path. It does only through real folders, never through its links. */
  function showsThrough(path: string): boolean {
    if (!path) return true;
    const parent = parentOf(path);
    return !removed.has(path) && showsThrough(parent) && isFolder(lower, parent) && !hidesFolder(parent);
  }
  const isFolder = (store: Store, path: string): boolean => store.stat(path)?.kind === 'directory';
  const hidesFolder = (path: string): boolean => (upper.stat(path)?.kind ?? 'directory') !== 'directory';
  const holder = (path: string): Store => (upper.stat(path) ? upper : lower);

  function writable(path: string): Store {
    makeFolders(upper, parentOf(path));
    return upper;
  }

  function copy(from: string, to: string): void {
    const { kind } = overlay.stat(from)!;
    if (kind === 'link') overlay.link(to, overlay.target(from));
    if (kind === 'file') overlay.write(to, overlay.read(from));
    if (kind !== 'directory') return;
    overlay.mkdir(to);
    for (const { name } of overlay.list(from)) copy(childOf(from, name), childOf(to, name));
  }

  const overlay: Store = {
    stat: (path) => upper.stat(path) ?? (showsThrough(path) ? lower.stat(path) : undefined),
    list(path) {
      const below = showsThrough(path) && isFolder(lower, path) ? lower.list(path) : [];
      const entries = new Map<string, Entry>();
      for (const entry of below) if (!removed.has(childOf(path, entry.name))) entries.set(entry.name, entry);
      for (const entry of upper.stat(path) ? upper.list(path) : []) entries.set(entry.name, entry);
      return [...entries.values()];
    },
    read: (path) => holder(path).read(path),
    write: (path, bytes) => writable(path).write(path, bytes),
    mkdir: (path) => writable(path).mkdir(path),
    remove(path) {
      if (upper.stat(path)) upper.remove(path);
      removed.add(path);
    },
    rename(from, to) {
      overlay.remove(to);
      copy(from, to);
      overlay.remove(from);
    },
    target: (path) => holder(path).target(path),
    link: (path, target) => writable(path).link(path, target),
    withholds: (path, kind) => (kind === 'directory' ? lower : holder(path)).withholds?.(path, kind),
  };
  return overlay;
}
