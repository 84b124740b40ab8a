import { homedir, hostname } from 'node:os';
import { join } from 'node:path';

/** Under the home folder. The bash launcher builds the same paths. */
export const userFolderName = '.agent-bundle';

export interface PluginFolders {
  root: string;
  /** One folder per worker. */
  run: string;
  memos: string;
  data: string;
  /** Names the stores that the plugin has opened, which may lie in any repository. */
  stores: string;
  log: string;
}

/** Derived from `HOME` alone, because a host may hide every other variable from MCP servers. */
export function pluginFolders(plugin: string, home: string = homedir()): PluginFolders {
  const root = join(home, userFolderName, plugin);
  return {
    root,
    run: join(root, 'run'),
    memos: join(root, 'memos'),
    data: join(root, 'data'),
    stores: join(root, 'stores'),
    log: join(root, 'log'),
  };
}

/** The folder of one build's worker on this machine. Like bash, it prefers an inherited `HOSTNAME`. */
export function workerFolder(plugin: string, build: string): string {
  return join(pluginFolders(plugin).run, `${process.env.HOSTNAME ?? hostname()}-${build}`);
}

/** Holds the path of the Node that last ran a worker, for hooks whose `PATH` has none. */
export function lastNodeFile(): string {
  return join(homedir(), userFolderName, '.node');
}
