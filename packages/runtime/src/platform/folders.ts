import { mkdirSync } from 'node:fs';
import { homedir, hostname, userInfo } from 'node:os';
import { isAbsolute, join, posix, win32 } from 'node:path';
import { windowsFolder } from './programs.ts';
import { system } from './system.ts';

/** Under the home folder. The bash launcher builds the same paths. */
export const userFolderName = '.agent-bundle';

/** Names a folder that holds it instead, so that a simulated event sees the real home and leaves nothing there. */
export const scratchHomeVariable = 'AGENT_BUNDLE_SCRATCH_HOME';

export interface PluginFolders {
  root: string;
  /** One folder per worker. */
  run: string;
  memos: string;
  /** The same for every plugin. */
  sharedMemos: string;
  data: string;
  /** Names the stores that the plugin has opened, which may lie in any repository. */
  stores: string;
  log: string;
}

/** On Windows only Git Bash sets `HOME`, and a host's servers would not agree with its hooks. */
export function homeVariable(platform: string = process.platform): 'HOME' | 'USERPROFILE' {
  return platform === 'win32' ? 'USERPROFILE' : 'HOME';
}

/** The home of a host that has these variables. */
export function homeOf(env: NodeJS.ProcessEnv, platform: string = process.platform): string {
  return env[homeVariable(platform)] || userHome();
}

/** Where a process can wait and be in nobody's way. Windows deletes no folder that is a current directory. */
export function neutralFolder(): string {
  return process.platform === 'win32' ? windowsFolder() : '/';
}

/** A `HOME` that is empty or relative would name another folder in each directory, so the account's own counts. */
export function userHome(): string {
  try {
    return isAbsolute(homedir()) ? homedir() : userInfo().homedir;
  } catch {
    return '/'; // A container may run as a user who has no account.
  }
}

/** Under a real host it is `HOME` alone, because a host may hide every other variable from MCP servers. */
function keepingHome(): string {
  return process.env[scratchHomeVariable] || userHome();
}

export function pluginFolders(plugin: string, home: string = keepingHome()): PluginFolders {
  const root = join(home, userFolderName, plugin);
  return {
    root,
    run: join(root, 'run'),
    memos: join(root, 'memos'),
    sharedMemos: join(home, userFolderName, '.memos'),
    data: join(root, 'data'),
    stores: join(root, 'stores'),
    log: join(root, 'log'),
  };
}

export function makeDataFolder(plugin: string): string {
  const { data } = pluginFolders(plugin);
  mkdirSync(data, { recursive: true, mode: 0o700 });
  return data;
}

/** A home for what a worker needs while it runs: its endpoint, its log and memos. No store lies in a temporary one. */
export interface WorkerHome {
  path: string;
  /** Where others can make folders too: the one of this user, which must be nobody else's. */
  ownFolder?: string;
}

/** In order of preference: the real home, and then temporary ones that stand in for it. */
export function workerHomes(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): WorkerHome[] {
  const { isAbsolute, join } = platform === 'win32' ? win32 : posix;
  const named = env[scratchHomeVariable] || (env[homeVariable(platform)] ?? userHome());
  const home = isAbsolute(named) ? named : '';
  const parents =
    platform === 'win32'
      ? [env.TEMP, env.LOCALAPPDATA && join(env.LOCALAPPDATA, 'Temp')]
      : [env.TMPDIR, '/tmp', '/dev/shm'];
  const temporary = [...new Set(parents.map((parent) => parent ?? ''))].filter(isAbsolute).map((parent) => {
    const ownFolder = join(parent, `agent-bundle-${system.userId}`);
    // No name on Windows may hold a drive's colon.
    return { path: join(ownFolder, platform === 'win32' ? home.replace(/[:?]/g, '') : home), ownFolder };
  });
  return home ? [{ path: home }, ...temporary] : temporary;
}

/** How the folders of this machine's workers start. Like the launcher's bash, it prefers an inherited `HOSTNAME`. */
export function machinePrefix(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): string {
  return `${(platform === 'win32' ? undefined : env.HOSTNAME) ?? hostname()}-`;
}

/** Holds the path of the Node that last ran a worker, for hooks whose `PATH` has none. */
export function lastNodeFile(home: string = keepingHome()): string {
  return join(home, userFolderName, '.node');
}
