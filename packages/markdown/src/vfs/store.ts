/** `other` is a pipe, a socket or a device. */
export type EntryKind = 'file' | 'directory' | 'link' | 'other';

export interface Stat {
  kind: EntryKind;
  /** In bytes. */
  size: number;
}

export interface Entry {
  name: string;
  kind: EntryKind;
}

/**
 * A tree that can be mounted. Paths are relative to its root, which is `''`, and never pass through a link: the file
 * system resolves those first, and sees that parents exist.
 */
export interface Store {
  stat(path: string): Stat | undefined;
  list(path: string): Entry[];
  read(path: string): Uint8Array;
  write(path: string, bytes: Uint8Array): void;
  mkdir(path: string): void;
  /** Removes a file, a link, or a folder with all that it holds. */
  remove(path: string): void;
  rename(from: string, to: string): void;
  /** Where a link leads, from the root. It starts with `..` when that is outside. */
  target(path: string): string;
  link(path: string, target: string): void;
  /** Why an entry is kept from documents, if it is. Its parents have been asked already. */
  withholds?(path: string, kind: EntryKind | undefined): string | undefined;
  /** Why an entry that documents may read must stay as it is, if it must. */
  protects?(path: string): string | undefined;
}

export function childOf(parent: string, name: string): string {
  return parent ? `${parent}/${name}` : name;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function makeFolders(store: Store, path: string): void {
  if (store.stat(path)) return;
  makeFolders(store, parentOf(path));
  store.mkdir(path);
}
