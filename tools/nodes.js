import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The program of one of the Nodes that are pinned in this folder. Undefined where there is none for this system. */
export function pinnedNode(tool) {
  const modules = join(import.meta.dirname, tool, 'node_modules');
  const packages = existsSync(modules) ? readdirSync(modules) : [];
  const program = process.platform === 'win32' ? 'bin/node.exe' : 'bin/node';
  return packages.map((name) => join(modules, name, program)).find(existsSync);
}

/** The first Node with SQLite, whose version can lose a write in a checkpoint, then the newest 22 and the newest 24. */
export const sqliteNodes = ['node-22', 'node-22-newest', 'node-24'].flatMap((tool) => pinnedNode(tool) ?? []);
