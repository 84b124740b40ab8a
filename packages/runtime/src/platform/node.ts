import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { nodeVariables } from './aside.ts';

/** What a Node must match to load a native binary. */
export interface NativeTarget {
  platform: string;
  arch: string;
  /** As in `process.versions.modules`. */
  modules: string;
}

type NodeFacts = Pick<NodeJS.Process, 'execPath' | 'platform' | 'arch' | 'versions'>;

const printFacts =
  'JSON.stringify((({ execPath, platform, arch, versions }) => ({ execPath, platform, arch, versions }))(process))';

/** This Node, or else the first on `PATH`, that can load the SQLite binary built for `target` or has `node:sqlite`. */
export function findNodeWithSqlite(target: NativeTarget): string | undefined {
  if (hasSqlite(process, target)) return process.execPath;
  for (const folder of (process.env.PATH ?? '').split(delimiter).filter(isAbsolute)) {
    const facts = askNode(join(folder, 'node'));
    if (facts && hasSqlite(facts, target)) return facts.execPath;
  }
  return undefined;
}

function hasSqlite({ platform, arch, versions }: NodeFacts, needs: NativeTarget): boolean {
  const loadsBinary = platform === needs.platform && arch === needs.arch && versions.modules === needs.modules;
  return loadsBinary || versions.node.localeCompare('22.12', 'en', { numeric: true }) >= 0;
}

function askNode(program: string): NodeFacts | undefined {
  if (!existsSync(program)) return undefined;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !nodeVariables.includes(name)));
  try {
    return JSON.parse(
      spawnSync(program, ['-p', printFacts], { env, encoding: 'utf8', timeout: 2000 }).stdout,
    ) as NodeFacts;
  } catch {
    return undefined;
  }
}
