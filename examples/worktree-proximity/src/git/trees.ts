import type { Objects } from './objects.ts';

export interface Entry {
  mode: string;
  id: string;
}

/** New entries by path, where undefined removes a file. */
export type Overlay = Map<string, Entry | undefined>;

export const MODES = { folder: '40000', file: '100644', program: '100755', link: '120000', submodule: '160000' };

/** Larger files are merged by git like any other, but their lines are not looked at. */
export const TEXT_BYTES = 1024 * 1024;

/** Names are kept as bytes, one to a character, so that a tree is written again just as it was read. */
type Tree = Map<string, Entry>;

const asBytes = (name: string): string => (/^[ -~]*$/.test(name) ? name : Buffer.from(name).toString('latin1'));
const parsed = new WeakMap<Buffer, Tree>();

function treeOf(objects: Objects, id: string): Tree | undefined {
  const bytes = objects.read(id);
  if (!bytes || parsed.has(bytes)) return bytes && parsed.get(bytes);
  const tree: Tree = new Map();
  for (let at = 0; at < bytes.length;) {
    const space = bytes.indexOf(32, at);
    const end = bytes.indexOf(0, space);
    const mode = bytes.toString('latin1', at, space).replace(/^0/, '');
    at = end + 1 + id.length / 2;
    tree.set(bytes.toString('latin1', space + 1, end), { mode, id: bytes.toString('hex', end + 1, at) });
  }
  parsed.set(bytes, tree);
  return tree;
}

const UNREAD = Symbol('unread');

function walk(objects: Objects, commit: string, path: string): Entry | undefined | typeof UNREAD {
  const id = objects.read(commit)?.toString('latin1', 5, 5 + commit.length);
  if (!id) return UNREAD;
  let entry: Entry | undefined = { mode: MODES.folder, id };
  for (const name of path ? path.split('/') : []) {
    if (entry?.mode !== MODES.folder) return undefined;
    const tree = treeOf(objects, entry.id);
    if (!tree) return UNREAD;
    entry = tree.get(asBytes(name));
  }
  return entry;
}

/** The folders above a path, from the root, which is `''`. */
export function foldersOf(path: string): string[] {
  return path.split('/').map((_, depth, names) => names.slice(0, depth).join('/'));
}

/** Reads the trees that lead to some paths, in one call at most. With `contents`, it reads what lies there too. */
export async function loadPaths(
  objects: Objects,
  commits: string[],
  paths: string[],
  { contents = false } = {},
): Promise<void> {
  const names = new Set<string>();
  for (const commit of new Set(commits)) {
    for (const path of paths) {
      const entry = walk(objects, commit, path);
      if (entry === UNREAD) {
        names.add(commit);
        for (const folder of foldersOf(path)) names.add(`${commit}:${folder}`);
        if (contents) names.add(`${commit}:${path}`);
      } else if (contents && entry && entry.mode !== MODES.submodule) names.add(entry.id);
    }
  }
  await objects.load(names);
}

/** What a commit has at a path that was loaded. */
export function entryAt(objects: Objects, commit: string, path: string): Entry | undefined {
  const entry = walk(objects, commit, path);
  if (entry === UNREAD) throw new Error(`Git could not read ${path} in commit ${commit}.`);
  return entry;
}

/** The same, but only a file, a link or a submodule. */
export function fileAt(objects: Objects, commit: string, path: string): Entry | undefined {
  const entry = entryAt(objects, commit, path);
  return entry?.mode === MODES.folder ? undefined : entry;
}

/** The objects that hold some files' contents. A submodule's lies in another repository. */
export function blobsOf(files: (Entry | undefined)[]): string[] {
  return files.flatMap((file) => (file && file.mode !== MODES.submodule ? file.id : []));
}

/** The names in a folder that was loaded with its contents. */
export function namesIn(objects: Objects, commit: string, folder: string): string[] {
  const entry = entryAt(objects, commit, folder);
  const tree = entry?.mode === MODES.folder ? treeOf(objects, entry.id) : undefined;
  return [...(tree?.keys() ?? [])].map((name) => Buffer.from(name, 'latin1').toString());
}

/** A loaded file's text, where a missing file is an empty one. Undefined if it is binary or too large. */
export function textOf(objects: Objects, file: Pick<Entry, 'id'> | undefined): string | undefined {
  if (!file) return '';
  const bytes = objects.read(file.id);
  return bytes && bytes.length <= TEXT_BYTES && !isBinary(bytes) ? bytes.toString() : undefined;
}

/** Git's own test. */
export const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, 8000).includes(0);

/** A scratch commit on top of its parents: the first one's tree, with an overlay whose paths were loaded. */
export function commitOverlay(objects: Objects, parents: string[], overlay: Overlay): string {
  const root = entryAt(objects, parents[0]!, '')!;
  const tree = overlay.size > 0 ? writeTree(objects, root, overlay) : root;
  if (tree?.id === root.id && parents.length === 1) return parents[0]!;
  // The date is fixed, so that equal work is one commit, and late, as git expects of a child.
  const signature = 'worktree-proximity <> 4102444800 +0000';
  const lines = [
    `tree ${tree?.id ?? objects.write('tree', Buffer.alloc(0))}`,
    ...parents.map((parent) => `parent ${parent}`),
    `author ${signature}`,
    `committer ${signature}`,
  ];
  return objects.write('commit', Buffer.from(`${lines.join('\n')}\n\nUncommitted work\n`));
}

/** Undefined for a folder that is left empty. */
function writeTree(objects: Objects, old: Entry | undefined, overlay: Overlay): Entry | undefined {
  const tree: Tree = new Map(old?.mode === MODES.folder ? treeOf(objects, old.id) : []);
  const folders = new Map<string, Overlay>();
  for (const [path, entry] of overlay) {
    const [first, ...rest] = path.split('/');
    const name = asBytes(first!);
    if (rest.length > 0) folders.set(name, (folders.get(name) ?? new Map()).set(rest.join('/'), entry));
    else if (entry) tree.set(name, entry);
    else if (tree.get(name)?.mode !== MODES.folder) tree.delete(name);
  }
  for (const [name, inner] of folders) {
    const folder = writeTree(objects, tree.get(name), inner);
    if (folder) tree.set(name, folder);
    else if (tree.get(name)?.mode === MODES.folder) tree.delete(name);
  }
  if (tree.size === 0) return undefined;

  // Git sorts a folder as if its name ended in a slash.
  const rows = [...tree].map(([name, entry]) => ({
    name,
    entry,
    key: entry.mode === MODES.folder ? `${name}/` : name,
  }));
  rows.sort((a, b) => (a.key < b.key ? -1 : 1));
  const bytes = Buffer.allocUnsafe(
    rows.reduce((size, { name, entry }) => size + entry.mode.length + name.length + 2 + entry.id.length / 2, 0),
  );
  let at = 0;
  for (const { name, entry } of rows) {
    at += bytes.write(`${entry.mode} ${name}\0`, at, 'latin1');
    at += bytes.write(entry.id, at, 'hex');
  }
  parsed.set(bytes, tree);
  return { mode: MODES.folder, id: objects.write('tree', bytes) };
}
