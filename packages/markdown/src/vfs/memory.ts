import { makeFolders, nameOf, parentOf, type Store } from './store.ts';

type Folder = { kind: 'directory'; children: Map<string, Item> };
type Item = Folder | { kind: 'file'; bytes: Uint8Array } | { kind: 'link'; target: string };

/**
 * A store that lives in memory.
 *
 * @example
 * const store = memoryStore({ 'notes/today.md': '# Today' });
 */
export function memoryStore(files: Record<string, string> = {}): Store {
  const root: Folder = { kind: 'directory', children: new Map() };

  function find(path: string): Item | undefined {
    let item: Item | undefined = root;
    for (const name of path ? path.split('/') : [])
      item = item?.kind === 'directory' ? item.children.get(name) : undefined;
    return item;
  }
  const expect = <Kind extends Item['kind']>(path: string): Extract<Item, { kind: Kind }> => find(path) as never;
  const siblings = (path: string): Map<string, Item> => expect<'directory'>(parentOf(path)).children;
  const put = (path: string, item: Item): void => void siblings(path).set(nameOf(path), item);

  const store: Store = {
    stat(path) {
      const item = find(path);
      return item && { kind: item.kind, size: item.kind === 'file' ? item.bytes.length : 0 };
    },
    list: (path) => Array.from(expect<'directory'>(path).children, ([name, { kind }]) => ({ name, kind })),
    read: (path) => expect<'file'>(path).bytes,
    write: (path, bytes) => put(path, { kind: 'file', bytes }),
    mkdir: (path) => put(path, { kind: 'directory', children: new Map() }),
    remove: (path) => void siblings(path).delete(nameOf(path)),
    rename(from, to) {
      put(to, expect(from));
      store.remove(from);
    },
    target: (path) => expect<'link'>(path).target,
    link: (path, target) => put(path, { kind: 'link', target }),
  };
  for (const [path, text] of Object.entries(files)) {
    makeFolders(store, parentOf(path));
    store.write(path, Buffer.from(text));
  }
  return store;
}
