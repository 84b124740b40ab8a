import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { nodeVariables } from './aside.ts';
import { lastNodeFile, userHome } from './folders.ts';
import { programCandidates } from './programs.ts';

export type NodeFacts = Pick<NodeJS.Process, 'execPath' | 'platform' | 'arch'> & {
  versions: Pick<NodeJS.ProcessVersions, 'node' | 'modules'>;
};

const printFacts =
  'JSON.stringify((({ execPath, platform, arch, versions }) => ({ execPath, platform, arch, versions }))(process))';

/** Where nvm, Volta, asdf, mise and fnm keep Nodes, from the home. The star is the version. */
export const managedNodes = [
  '.nvm/versions/node/*/bin/node',
  '.volta/tools/image/node/*/bin/node',
  '.asdf/installs/nodejs/*/bin/node',
  '.local/share/mise/installs/node/*/bin/node',
  '.local/share/fnm/node-versions/*/installation/bin/node',
  'Library/Application Support/fnm/node-versions/*/installation/bin/node',
];

const managedWindowsNodes = [
  'AppData/Local/nvm/*/node.exe',
  'AppData/Roaming/nvm/*/node.exe',
  'AppData/Local/Volta/tools/image/node/*/node.exe',
  'AppData/Local/mise/installs/node/*/node.exe',
  'AppData/Roaming/fnm/node-versions/*/installation/node.exe',
];

/** What a Node must match to load a native binary, such as `linux-x64-115`. The number is its ABI. */
export function nativeTarget({ platform, arch, versions }: NodeFacts): string {
  return `${platform}-${arch}-${versions.modules}`;
}

/** Node 22.12 counts, because renderers are given its flag. */
export function hasOwnSqlite({ versions }: NodeFacts): boolean {
  return versions.node.localeCompare('22.12', 'en', { numeric: true }) >= 0;
}

function hasOwnFts5({ versions: { node } }: NodeFacts): boolean {
  return node.localeCompare('22.16', 'en', { numeric: true }) >= 0 && !node.startsWith('23.');
}

/** This Node if it has SQLite, or else the first that does in the places where the launcher looks. */
export function findNodeWithSqlite(binaries: string): string | undefined {
  return findNode(binaries, hasOwnSqlite);
}

/** The same, but one whose SQLite has FTS5 comes first. */
export function findNodeForDatabase(binaries: string): string | undefined {
  return findNode(binaries, hasOwnFts5) ?? findNodeWithSqlite(binaries);
}

/** Any Node will do for which the folder `binaries` has a better-sqlite3. */
function findNode(binaries: string, isEnough: (node: NodeFacts) => boolean): string | undefined {
  const fits = (node: NodeFacts): boolean => isEnough(node) || existsSync(join(binaries, `${nativeTarget(node)}.node`));
  if (fits(process)) return process.execPath;
  const asked = new Set([realpathSync(process.execPath)]);
  for (const program of nodePlaces(process.platform).filter(existsSync)) {
    const real = realpathSync(program);
    if (asked.has(real)) continue;
    asked.add(real);
    const facts = askNode(program);
    if (facts && fits(facts)) return facts.execPath;
  }
  return undefined;
}

function nodePlaces(platform: string): string[] {
  const home = userHome();
  const managed = platform === 'win32' ? managedWindowsNodes : managedNodes;
  const last = ifReadable(() => [readFileSync(lastNodeFile(), 'utf8').trim()]);
  const versions = managed.flatMap((pattern) => {
    const [folder = '', rest = ''] = pattern.split('*');
    return ifReadable(() => readdirSync(join(home, folder))).map((version) => join(home, folder, version, rest));
  });
  return [...programCandidates('node', process.env, platform), ...last, ...versions];
}

function ifReadable(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function askNode(program: string): NodeFacts | undefined {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !nodeVariables.includes(name)));
  const options = { env, encoding: 'utf8', timeout: 2000, windowsHide: true } as const;
  try {
    return JSON.parse(spawnSync(program, ['-p', printFacts], options).stdout) as NodeFacts;
  } catch {
    return undefined;
  }
}
