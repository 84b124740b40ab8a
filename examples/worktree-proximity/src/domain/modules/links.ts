import { changeAt, pathOf, type Snapshot } from '../topology.ts';

export function isModule(path: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(path);
}

/** The changed files of a worktree that import a module. */
export function importersOf(snapshot: Snapshot, root: string, module: string): string[] {
  return indexOf(snapshot, root).importers.get(module) ?? [];
}

export function namesImported(snapshot: Snapshot, root: string, importer: string, module: string): readonly string[] {
  return changeAt(snapshot, root, importer)?.imports.find(({ path }) => path === module)?.names ?? [];
}

/**
 * Whether a text quotes a name like that of a module changed in another worktree. Only then is it worth parsing while
 * the agent waits. An alias that hides the name is found just after the edit, when every changed module is parsed.
 */
export function mayImportOthersWork(snapshot: Snapshot, root: string, text: string): boolean {
  const stems = [...text.matchAll(/\b(?:from|import|require)[\s(]*['"]([^'"\n]+)/g)].map(([, name]) => stemOf(name!));
  return Object.keys(snapshot.worktrees).some(
    (other) => other !== root && stems.some((stem) => indexOf(snapshot, other).stems.has(stem)),
  );
}

function stemOf(path: string): string {
  const plain = path.replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, '');
  return plain.slice(plain.lastIndexOf('/') + 1);
}

interface Index {
  importers: Map<string, string[]>;
  stems: Set<string>;
}

// State is immutable and shares what a commit leaves alone, so an index lasts until its worktree changes.
const indexes = new WeakMap<object, Index>();

function indexOf({ worktrees }: Snapshot, root: string): Index {
  const changes = worktrees[root]?.changes ?? {};
  let index = indexes.get(changes);
  if (index) return index;
  indexes.set(changes, (index = { importers: new Map(), stems: new Set() }));
  for (const [key, { imports }] of Object.entries(changes)) {
    if (isModule(key)) index.stems.add(stemOf(key));
    for (const { path } of imports) index.importers.set(path, [...(index.importers.get(path) ?? []), pathOf(key)]);
  }
  return index;
}
