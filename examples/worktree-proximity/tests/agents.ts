import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { events } from 'agent-bundle/test';
import { expect } from '@rstest/core';
import { put, sh } from './repository.ts';

/**
 * Agents that act through a plugin's hooks, and really change their files.
 * Each action resolves to what the agent was told, once the plugin's deferred work is done.
 */
export function createAgents({ pluginAt, settle, repository }) {
  function agentAt(caller) {
    const { host, cwd, session, agent } = caller;
    const plugin = pluginAt(host, cwd);

    async function fire(event, callId) {
      const {
        code = 0,
        errors = [],
        decision,
        message,
        context = '',
      } = await plugin.fire(event, { ...caller, callId });
      expect({ code, errors, decision }).toEqual({ code: 0, errors: [], decision: undefined });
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
        after: () => (perform(tool, cwd), repeatAfter()),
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
      tool: (name, input) => plugin.call(`coordinator/${name}`, input, caller),
      /** What reaches an idle agent in the turn that a notice starts. Undefined if it is left to rest. */
      wake: () => settled().then(async () => (await plugin.wake(caller))?.context),
      async spawn(worktree, { recordParent = true } = {}) {
        const parent = recordParent ? (agent ?? null) : undefined;
        const child = agentAt({ host, session, agent: randomUUID().slice(0, 8), parent, cwd: worktree });
        await child.send('agent/start');
        return child;
      },
    };
  }

  async function start(host, cwd, { source, env } = {}) {
    const root = agentAt({ host, session: randomUUID().slice(0, 8), cwd, env });
    await root.send('session/start', { source });
    return root;
  }

  return {
    repository,
    start,
    /** An agent that the plugin first meets in the middle of its work, and so without a look at git. */
    async arrive(host, cwd) {
      const root = agentAt({ host, session: randomUUID().slice(0, 8), cwd });
      await root.call({ shell: 'true' }).before();
      return root;
    },
    /** A new repository, with Claude Code as `a` in the left worktree and Codex as `b` in the right one. */
    async pair(files) {
      const paths = repository(files);
      const [a, b] = await Promise.all([start('claude', paths.left), start('codex', paths.right)]);
      return { ...paths, a, b };
    },
  };
}

function perform(tool, cwd) {
  if (tool.shell) sh(cwd, tool.shell);
  if (tool.write) put('/', { [resolve(cwd, tool.write)]: tool.content });
  if (!tool.edit) return;
  const file = resolve(cwd, tool.edit);
  put('/', { [file]: readFileSync(file, 'utf8').replace(tool.from, tool.to) });
}
