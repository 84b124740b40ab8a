import { dirname } from 'node:path';
import { createSandbox, loadPlugin } from 'agent-bundle/test';
import { expect } from '@rstest/core';
import { createAgents } from './agents.ts';
import { createClones, createRepository } from './repository.ts';

/**
 * Agents that act through the built artifact's hooks, as a host would run them.
 * With `postgresUrl`, each repository's `right` is a clone on a second machine: another home, and another worker.
 */
export function createWorld({ worker = 'on', postgresUrl = '' } = {}) {
  const store = { WORKTREE_PROXIMITY_POSTGRES_URL: postgresUrl };
  const machines = Array.from({ length: postgresUrl ? 2 : 1 }, () => {
    const sandbox = createSandbox({ env: { AGENT_BUNDLE_WORKER: worker, ...store } });
    return { sandbox, plugins: { claude: sandbox.plugin('claude'), codex: sandbox.plugin('codex') } };
  });
  const folders = machines.map(({ sandbox }) => sandbox.path);
  const settle = () => Promise.all(machines.map(({ sandbox }) => sandbox.settle()));
  const workers = () => machines.flatMap(({ sandbox }) => sandbox.workers());
  const repository = (files) => (postgresUrl ? createClones(...folders, files) : createRepository(folders[0], files));

  function pluginAt(host, cwd) {
    const { plugins } = machines.find((_, index) => cwd.startsWith(folders[index])) ?? machines[0];
    return plugins[host];
  }

  return {
    folder: folders[0],
    ...createAgents({ pluginAt, settle, repository }),
    settle,
    close: () => Promise.all(machines.map(({ sandbox }) => sandbox.close())),
    /** Kills the worker, whose renderers go with it, and ends the MCP servers. Resolves to the workers' ids. */
    async killEverything() {
      if (worker === 'off') await expect.poll(workers, { timeout: 30_000 }).toEqual([]);
      const pids = workers().map(({ pid }) => pid);
      for (const pid of pids) process.kill(pid, 'SIGKILL');
      await Promise.all(machines.flatMap(({ plugins }) => Object.values(plugins)).map((plugin) => plugin.close()));
      return pids;
    },
    /** The status from a server, a worker and a renderer that share nothing but the store with the others. */
    async statusElsewhere(cwd) {
      const other = createSandbox({ env: store });
      try {
        return (await other.plugin('claude').call('coordinator/status', {}, { cwd })).text;
      } finally {
        await other.close();
      }
    },
  };
}

/** The same agents, with the routes run in this process. It is several times as quick, and runs one request at a time. */
export async function createLocalWorld(options) {
  const plugin = await loadPlugin(options);
  const folder = dirname(plugin.cwd);
  const repository = (files) => createRepository(folder, files);
  return { folder, plugin, ...createAgents({ pluginAt: () => plugin, settle() {}, repository }) };
}

/** One agent's own lines in a status, without the ids of clones. */
export function entryOf(status, { id }) {
  const entries = status.replace(/^ +|\b[0-9a-f]{8}:(?=\/)/gm, '').split(/^- /m);
  return entries.find((entry) => entry.split(/\s/)[0] === id);
}

export const revisionOf = (status) => Number(/^Revision (\d+)/.exec(status)[1]);
