import { homedir, hostname } from 'node:os';
import { join } from 'node:path';

/** Under the home folder. The bash launcher builds the same paths. */
export const userFolderName = '.agent-bundle';

/** Names a folder that holds it instead, so that a simulated event sees the real home and leaves nothing there. */
export const scratchHomeVariable = 'AGENT_BUNDLE_SCRATCH_HOME';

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

/** Under a real host it is `HOME` alone, because a host may hide every other variable from MCP servers. */
function keepingHome(): string {
  return process.env[scratchHomeVariable] || homedir();
}

export function pluginFolders(plugin: string, home: string = keepingHome()): PluginFolders {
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
  return join(keepingHome(), userFolderName, '.node');
}
