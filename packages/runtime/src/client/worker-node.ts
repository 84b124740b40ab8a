import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Manifest, SqliteNeeds } from '../manifest.ts';
import { secretVariables } from '../settings.ts';
import { nodeVariables } from './aside.ts';

type NodeFacts = Pick<NodeJS.Process, 'execPath' | 'platform' | 'arch' | 'versions'>;

const printFacts =
  'JSON.stringify((({ execPath, platform, arch, versions }) => ({ execPath, platform, arch, versions }))(process))';

/** The Node for a new worker: this one, or else one on `PATH` that can open the plugin's store, if there is any. */
export function findWorkerNode({ sqlite, settings }: Manifest): string | undefined {
  const urls = secretVariables(settings.filter(({ key }) => key === 'postgresUrl'));
  if (!sqlite || hasSqlite(process, sqlite) || urls.some((name) => process.env[name])) return process.execPath;
  for (const folder of (process.env.PATH ?? '').split(delimiter).filter(isAbsolute)) {
    const facts = askNode(join(folder, 'node'));
    if (facts && hasSqlite(facts, sqlite)) return facts.execPath;
  }
  return undefined;
}

/** It can load the plugin's binary, or has `node:sqlite`. */
function hasSqlite({ platform, arch, versions }: NodeFacts, needs: SqliteNeeds): boolean {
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
