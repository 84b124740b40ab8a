import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createSandbox, events } from 'agent-bundle/test';
import { expect } from '@rstest/core';
import { createClones, createRepository, put } from './repository.ts';

/**
 * Agents that act through the built artifact's hooks, as a host would run them, and really change their files.
 * Each action resolves to what the agent was told, once the plugin's deferred work is done.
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

  function agentAt(host, caller) {
    const { cwd, session, agent } = caller;
    const { sandbox, plugins } = machines.find((_, index) => cwd.startsWith(folders[index])) ?? machines[0];
    const plugin = plugins[host];

    async function fire(event, callId) {
      const { code, decision, message, context = '' } = await plugin.fire(event, { ...caller, callId });
      expect({ code, decision }).toEqual({ code: 0, decision: undefined });
      // What the person sees is the warnings again, or an error.
      expect(context).toContain(message?.split('\n')[0] ?? '');
      return context;
    }

    async function settled(...told) {
      await settle();
      return told.filter(Boolean).join('\n');
    }

    function call(tool) {
      const callId = randomUUID();
      const repeatAfter = () => fire(events.toolAfter(tool), callId);
      return {
        answer: () => plugin.fire(events.toolBefore(tool), caller),
        before: () => fire(events.toolBefore(tool), callId),
        after: () => (perform(tool, cwd, sandbox.env), repeatAfter()),
        repeatAfter,
      };
    }

    async function act(tool) {
      const { before, after } = call(tool);
      return settled(await before(), await after());
    }

    const send = async (name, fields) => settled(await fire({ name, ...fields }));

    return {
      id: [host, session, agent].filter(Boolean).join(':'),
      call,
      act,
      send,
      edit: (path, from, to) => act({ edit: path, from, to }),
      write: (path, content) => act({ write: path, content }),
      shell: (command) => act({ shell: command }),
      /** What reaches the agent on its next event, which is one that the plugin has no route for. */
      hears: () => settled().then(() => fire(events.toolAfter({ native: 'WebSearch', input: {} }))),
      status: () => settled().then(async () => (await plugin.call('coordinator/status', {}, caller)).text),
      async spawn(worktree, { recordParent = true } = {}) {
        const parent = recordParent ? (agent ?? null) : undefined;
        const child = agentAt(host, { session, agent: randomUUID().slice(0, 8), parent, cwd: worktree });
        await child.send('agent/start');
        return child;
      },
    };
  }

  async function start(host, cwd, { source, env } = {}) {
    const root = agentAt(host, { session: randomUUID().slice(0, 8), cwd, env });
    await root.send('session/start', { source });
    return root;
  }

  return {
    folder: folders[0],
    repository,
    start,
    settle,
    close: () => Promise.all(machines.map(({ sandbox }) => sandbox.close())),
    /** A new repository, with Claude Code as `a` in the left worktree and Codex as `b` in the right one. */
    async pair(files) {
      const paths = repository(files);
      const [a, b] = await Promise.all([start('claude', paths.left), start('codex', paths.right)]);
      return { ...paths, a, b };
    },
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

function perform(tool, cwd, env) {
  if (tool.shell) execFileSync('bash', ['--norc', '-c', tool.shell], { cwd, env, stdio: 'pipe' });
  if (tool.write) put('/', { [resolve(cwd, tool.write)]: tool.content });
  if (!tool.edit) return;
  const file = resolve(cwd, tool.edit);
  put('/', { [file]: readFileSync(file, 'utf8').replace(tool.from, tool.to) });
}

/** One agent's own lines in a status, without the ids of clones. */
export function entryOf(status, { id }) {
  const entries = status.replace(/^ +|\b[0-9a-f]{8}:(?=\/)/gm, '').split(/^- /m);
  return entries.find((entry) => entry.split(/\s/)[0] === id);
}

export const revisionOf = (status) => Number(/^Revision (\d+)/.exec(status)[1]);
