import { LRUCache } from 'lru-cache';
import { textOf, type Versions } from '../versions.ts';
import { readExports } from './exports.ts';

export interface Break {
  name: string;
  removed: boolean;
}

const parsed = new LRUCache<string, { shapes: Map<string, string> | undefined }, string>({
  max: 30,
  memoMethod: (key, _, { context: path }) => ({ shapes: readExports(path, key.slice(path.length)) }),
});

/** The exports that the first side changed or removed, and the second has not. Undefined if a version is unreadable. */
export function findBreaks(path: string, { base, sides }: Versions): Break[] | undefined {
  const [before, exporter, importer] = [base, ...sides]
    .map(textOf)
    .map((text) => (text === undefined ? undefined : parsed.memo(path + text, { context: path }).shapes));
  if (!before || !exporter) return undefined;
  // A name that gave way to a new `export *` has most likely moved behind it.
  const mayHaveMoved = exporter.has('*') && exporter.get('*') !== before.get('*');
  return [...before]
    .filter(([name, shape]) => exporter.get(name) !== shape && exporter.get(name) !== (importer ?? before).get(name))
    .map(([name]) => ({ name, removed: !exporter.has(name) }))
    .filter(({ name, removed }) => name !== '*' && !(removed && mayHaveMoved));
}
