import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createSandbox, events } from 'agent-bundle/test';
import { expect } from '@rstest/core';
import { createRepository, put } from './repository.ts';

/**
 * Agents that act through the built artifact's hooks, as a host would run them, and really change their files.
 * Each action resolves to what the agent was told, once the plugin's deferred work is done.
 */
export function createWorld({ worker = 'on' } = {}) {
  const sandbox = createSandbox({ env: { AGENT_BUNDLE_WORKER: worker } });
  const plugins = { claude: sandbox.plugin('claude'), codex: sandbox.plugin('codex') };

  function agentAt(host, caller) {
    const plugin = plugins[host];
    const { cwd, session, agent } = caller;

    async function fire(event, callId) {
      const { code, decision, message, context = '' } = await plugin.fire(event, { ...caller, callId });
      expect({ code, decision }).toEqual({ code: 0, decision: undefined });
      // What the person sees is the warnings again, or an error.
      expect(context).toContain(message?.split('\n')[0] ?? '');
      return context;
    }

    async function settled(...told) {
      await sandbox.settle();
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
    folder: sandbox.path,
    start,
    settle: sandbox.settle,
    close: sandbox.close,
    /** A new repository, with Claude Code as `a` in the left worktree and Codex as `b` in the right one. */
    async pair(files) {
      const repository = createRepository(sandbox.path, files);
      const [a, b] = await Promise.all([start('claude', repository.left), start('codex', repository.right)]);
      return { ...repository, a, b };
    },
    /** Kills the worker, whose renderers go with it, and ends the MCP servers. Resolves to the workers' ids. */
    async killEverything() {
      if (worker === 'off') await expect.poll(sandbox.workers, { timeout: 30_000 }).toEqual([]);
      const pids = sandbox.workers().map(({ pid }) => pid);
      for (const pid of pids) process.kill(pid, 'SIGKILL');
      await Promise.all(Object.values(plugins).map((plugin) => plugin.close()));
      return pids;
    },
    /** The status from a server, a worker and a renderer that share nothing but the store with the others. */
    async statusElsewhere(cwd) {
      const other = createSandbox();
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

/** One agent's own lines in a status. */
export function entryOf(status, { id }) {
  const entries = status.replace(/^ +/gm, '').split(/^- /m);
  return entries.find((entry) => entry.split(/\s/)[0] === id);
}

export const revisionOf = (status) => Number(/^Revision (\d+)/.exec(status)[1]);
