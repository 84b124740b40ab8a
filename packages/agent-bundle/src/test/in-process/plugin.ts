import { join } from 'node:path';
import { type EventSpec, type HostName, hostPidVariable, hosts } from '@agent-bundle/hosts';
import type { AgentContext } from '@agent-bundle/runtime';
import {
  type Hook,
  memoryMemos,
  type Outcome,
  rootIdentity,
  type Server,
  subagentIdentity,
  unavailable,
} from '@agent-bundle/runtime/host';
import type { Account } from '@agent-bundle/runtime/internal/answer/account';
import { answerCall } from '@agent-bundle/runtime/internal/answer/call';
import { type Answerer, answerHook } from '@agent-bundle/runtime/internal/answer/hook';
import { getPrompt, readResource, type RunRoute } from '@agent-bundle/runtime/internal/mcp/features';
import { toToolResult } from '@agent-bundle/runtime/internal/mcp/result';
import type { App } from '@agent-bundle/runtime/internal/renderer/app';
import { memoryDriver } from '@agent-bundle/runtime/state/memory';
// Not from the index, which loads SQLite.
import { createStorage } from '@agent-bundle/runtime/internal/storage/mount';
import { noticesPart } from '@agent-bundle/runtime/internal/storage/notices';
import { statePart } from '@agent-bundle/runtime/internal/storage/state';
import { raise, sceneOf, withText } from '../../simulate/scene.ts';
import type { Sandbox } from '../artifact/sandbox.ts';
import type { LoadedPlugin, LoadOptions, LocalCaller, McpCaller } from './load.ts';
import type { LoadedProject } from './registry.ts';
import { type LocalRequest, startLocalRequest } from './runner.ts';
import { atSite } from './site.ts';

/** The project's code, with the test's stand-ins and a store in memory. */
function forTest(
  { app, manifest, settings: declared }: LoadedProject,
  { providers = {}, settings, clock }: LoadOptions,
): App {
  const standIns = Object.entries(providers).map(([key, provide]) => {
    if (!Object.hasOwn(app.providers, key)) throw new Error(`There is no provider "${key}" to override.`);
    return [key, async () => ({ default: provide })];
  });
  const storage = createStorage({
    openDriver: () => memoryDriver({ clock }),
    state: app.state && statePart(app.state, true),
    notices: manifest.notices ? noticesPart : undefined,
  });
  // The machine's own variables are no part of a test.
  const defaults = Object.fromEntries(declared.map(({ key, default: value }) => [key, value]));
  return {
    ...app,
    providers: { ...app.providers, ...Object.fromEntries(standIns) },
    storage,
    settings: () => ({ ...defaults, ...settings }),
  };
}

export function openPlugin(project: LoadedProject, sandbox: Sandbox, options: LoadOptions): LoadedPlugin {
  const { manifest, root } = project;
  const [app, memos, plugin] = [forTest(project, options), memoryMemos(), manifest.plugin.name];
  const stage = { cwd: options.cwd ?? sandbox.repo, transcripts: join(sandbox.path, 'transcripts') };
  const targets = Object.keys(manifest.hooks) as HostName[];

  function hostOf({ host = options.host ?? targets[0]! }: LocalCaller): HostName {
    if (targets.includes(host)) return host;
    throw new Error(`"${host}" is not among the project's targets: ${targets.join(', ')}.`);
  }

  function inRequest<T>(
    host: HostName,
    cwd: string,
    task: (answerer: Answerer, request: LocalRequest) => Promise<T>,
  ): Promise<T> {
    return atSite(cwd, sandbox.env, () => {
      const request = startLocalRequest(app, { plugin, pluginRoot: root });
      return task({ manifest, codec: hosts[host].codec, memos, open: request.open }, request).finally(request.close);
    });
  }

  async function runHooks(
    event: EventSpec,
    caller: LocalCaller,
    isWanted: (hook: Hook) => boolean,
  ): ReturnType<LoadedPlugin['fire']> {
    const [host, scene] = [hostOf(caller), sceneOf(plugin, stage, caller)];
    const { nativeEvent, payload } = raise(host, event, scene, sandbox.home);
    const account: Account = { routes: [], errors: [] };
    const call = {
      payload: Buffer.from(JSON.stringify(payload)),
      cwd: scene.cwd,
      env: { [hostPidVariable]: String(process.pid) },
    };
    let outcome: Outcome = {};
    for (const hook of manifest.hooks[host]!.filter((each) => each.nativeEvent === nativeEvent && isWanted(each))) {
      const answer = await inRequest(host, scene.cwd, (answerer) =>
        answerHook({ ...answerer, account }, { ...call, hook }),
      );
      if (answer.stdout || answer.code) outcome = hosts[host].simulator.readAnswer(answer, event.name);
    }
    const { decision, context, message, input, output } = outcome;
    const errors = account.errors.map(({ where, cause }) => `${where}: ${cause}`);
    return { decision, context, message, input, output, routes: account.routes.map(({ file }) => file), errors };
  }

  function serverNamed(name: string): Server {
    const server = manifest.servers.find((each) => each.name === name);
    if (!server) throw new Error(`There is no server "${name}".`);
    return server;
  }

  function mcpRunner(server: string, caller: McpCaller): RunRoute {
    const [host, scene] = [hostOf(caller), sceneOf(plugin, stage, caller)];
    const meta = hosts[host].simulator.callMeta(scene);
    return (route, asked) => {
      const request = { ...asked, server, tool: route.name, meta, hostPid: process.pid };
      return inRequest(host, scene.cwd, (answerer) =>
        answerCall(answerer, { route, request, cwd: scene.cwd, onProgress: caller.onProgress }),
      );
    };
  }

  return {
    cwd: stage.cwd,
    fire: (event, caller = {}) => runHooks(event, caller, ({ joinsCalls }) => !joinsCalls),

    async call(tool, input = {}, caller = {}) {
      const [server = '', name = ''] = tool.split('/');
      const route = serverNamed(server).tools.find((each) => each.name === name);
      if (!route) throw new Error(`There is no tool "${tool}".`);
      const placed = { ...caller, ...sceneOf(plugin, stage, caller) };
      await runHooks({ name: 'tool/before', tool: { mcp: tool, input } }, placed, ({ joinsCalls }) =>
        Boolean(joinsCalls),
      );
      const document = await mcpRunner(server, placed)(route, { input });
      return withText(toToolResult(document, hosts[hostOf(caller)].codec.capabilities));
    },

    async resource(server, uri, caller = {}) {
      const result = await readResource(serverNamed(server), uri, mcpRunner(server, caller));
      return { ...result, text: result.contents.flatMap((part) => ('text' in part ? [part.text] : [])).join('\n') };
    },

    async prompt(prompt, args = {}, caller = {}) {
      const [server = '', name = ''] = prompt.split('/');
      const result = await getPrompt(serverNamed(server), { name, arguments: args }, mcpRunner(server, caller));
      return { ...result, text: withText({ content: result.messages.map(({ content }) => content) }).text };
    },

    as<T>(caller: LocalCaller, task: (context: AgentContext) => T): Promise<Awaited<T>> {
      const [host, { session, agent, cwd }] = [hostOf(caller), sceneOf(plugin, stage, caller)];
      const identity = agent
        ? subagentIdentity(host, session, agent, unavailable('A test made this request.'))
        : rootIdentity(host, session);
      return inRequest(host, cwd, ({ open }, request) => {
        open({ ...identity, host, cwd });
        return request.run(task);
      });
    },
  };
}
