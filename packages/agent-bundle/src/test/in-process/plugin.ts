import { findShellFiles } from '@agent-bundle/runtime/shell/tool-files';
import { join } from 'node:path';
import type { EventSpec, Host } from '@agent-bundle/hosts';
import type { AgentContext } from '@agent-bundle/runtime';
import { runCli } from '@agent-bundle/runtime/cli';
import {
  hostPidVariable,
  memoryMemos,
  notedQuestions,
  type Outcome,
  projectSettings,
  rootIdentity,
  type Server,
  type Setting,
  settingsReader,
  settingText,
  subagentIdentity,
  unavailable,
  whyUnsupported,
} from '@agent-bundle/runtime/host';
import {
  answerCall,
  answerHook,
  type HookRecord,
  type Pipeline,
  timeRequest,
  wakes,
} from '@agent-bundle/runtime/pipeline';
import { messageOf } from '@agent-bundle/runtime/platform';
import {
  type App,
  createStorage,
  noticesPart,
  openRequest,
  type Request,
  statePart,
} from '@agent-bundle/runtime/request';
import { type AskPerson, getPrompt, readResource, type RunRoute, toToolResult } from '@agent-bundle/runtime/mcp';
import { localServices } from '@agent-bundle/runtime/services';
import { memoryDriver } from '@agent-bundle/runtime/state/memory';
import { inThisProcess } from '@agent-bundle/runtime/worker';
import { commandsHere, joinOutcomes, playHooksFile } from '../../simulate/hooks-file.ts';
import { raise, sceneOf, withText } from '../../simulate/scene.ts';
import { findWakePrompt } from '../../simulate/wake.ts';
import { leaveScript, scriptEnvironment, scriptFolder } from '../../simulate/script.ts';
import type { Sandbox } from '../artifact/sandbox.ts';
import type { EventResult, LoadedPlugin, LoadOptions, LocalCaller, McpCaller } from './load.ts';
import { type LoadedProject, registry } from './registry.ts';
import { inEnvironment } from './environment.ts';
import { playPerson } from '../../simulate/person.ts';

type Task<T> = (pipeline: Pipeline) => Promise<T>;

/** The project's code, with the test's stand-ins and a store in memory. */
function forTest({ app, manifest, settings: declared }: LoadedProject, options: LoadOptions, sandbox: Sandbox): App {
  const { settings, clock } = options;
  const services = localServices(withStandIns('service', app.services?.loaders, options.services));
  const storage = createStorage({
    openDriver: () => memoryDriver({ clock }),
    state: app.state && statePart(app.state, true),
    notices: manifest.notices ? noticesPart : undefined,
  });
  // The machine's own variables are no part of a test.
  const read = settingsReader(declared, settingVariables(declared, options));
  // No variable can hold an empty text or `undefined`. A list goes through one, so that a project can add to it.
  const exact = Object.fromEntries(Object.entries(settings ?? {}).filter(([, value]) => !Array.isArray(value)));
  const tested: App = {
    ...app,
    providers: withStandIns('provider', app.providers, options.providers),
    services,
    // A test may name a real repository as its `cwd`.
    scratchStores: join(sandbox.path, 'stores'),
    storage,
    settings: (host, project) => ({ ...read(host, project), ...exact }),
    projectSettings: projectSettings(declared),
  };
  registry.cleanUps.push(() => services.close().then(() => tested.databases?.forEach((database) => database.close())));
  return tested;
}

function withStandIns(kind: string, own: App['providers'] = {}, standIns: object = {}): App['providers'] {
  const loaders = Object.entries(standIns).map(([key, standIn]) => {
    if (!Object.hasOwn(own, key)) throw new Error(`There is no ${kind} "${key}" to override.`);
    return [key, async () => ({ default: standIn })];
  });
  return { ...own, ...Object.fromEntries(loaders) };
}

function settingVariables(settings: Setting[], { settings: chosen = {} }: LoadOptions): NodeJS.ProcessEnv {
  const values: Record<string, unknown> = chosen;
  return Object.fromEntries(settings.map(({ key, variable }) => [variable, settingText(values[key] ?? '')]));
}

export function openPlugin(
  project: LoadedProject,
  hosts: Host[],
  sandbox: Sandbox,
  options: LoadOptions,
): LoadedPlugin {
  const { manifest, plugins } = project;
  const [app, memos, plugin] = [forTest(project, options, sandbox), memoryMemos(), manifest.plugin.name];
  const stage = { cwd: options.cwd ?? sandbox.repo, transcripts: join(sandbox.path, 'transcripts') };
  Object.assign(sandbox.env, scriptEnvironment(manifest, stage));

  function hostOf({ host = options.host ?? hosts[0]! }: LocalCaller): Host {
    const name = typeof host === 'string' ? host : host.name;
    const target = hosts.find((each) => each.name === name);
    if (target) return target;
    throw new Error(`"${name}" is not among the project's targets: ${hosts.map((each) => each.name).join(', ')}.`);
  }

  const open = (facts: Parameters<Pipeline['open']>[0]): Request =>
    openRequest(app, { ...facts, plugin, pluginRoot: join(plugins, facts.host) }, messageOf);

  function inRequest<T>(host: Host, cwd: string, seconds: number, task: Task<T>): Promise<T> {
    return inEnvironment(cwd, sandbox.env, () => {
      const request = timeRequest(seconds, async (facts) => inThisProcess(open(facts)));
      return task({ manifest, codec: host.codec, memos, open: request.open, wakes: manifest.wakes && wakes }).finally(
        () => request.close(true),
      );
    });
  }

  /** The hook that ties an MCP call to its caller runs for `call`, and all the others for `fire`. */
  async function runHooks(event: EventSpec, caller: LocalCaller, joinsCalls: boolean): Promise<EventResult> {
    const [host, scene] = [hostOf(caller), sceneOf(plugin, stage, caller)];
    leaveScript(host, scene, caller, event);
    const { nativeEvent, payload } = raise(host, event, scene, sandbox.home);
    const record: HookRecord = { routes: [], errors: [] };
    const env = { [hostPidVariable]: String(process.pid) };
    const call = { payload: Buffer.from(JSON.stringify(payload)), cwd: scene.cwd, env };
    const place = {
      pluginRoot: join(plugins, host.name),
      env: { ...process.env, ...sandbox.env, ...settingVariables(manifest.settings, options) },
    };
    const { runCommands, settled } = commandsHere(place);
    let outcome: Outcome = {};
    for (const hook of manifest.hooks[host.name]!) {
      if (hook.nativeEvent !== nativeEvent || hook.wakes || Boolean(hook.joinsCalls) !== joinsCalls) continue;
      const answer = await inRequest(host, scene.cwd, hook.timeout, (pipeline) =>
        answerHook({ ...pipeline, runCommands, findShellFiles, record }, { ...call, hook }),
      );
      if (answer.stdout || answer.code) outcome = host.simulator.readAnswer(answer, event.name);
    }
    await settled();
    const own = joinsCalls
      ? undefined
      : await playHooksFile(host, manifest, JSON.stringify(payload), { ...place, cwd: scene.cwd, record });
    if (own) outcome = joinOutcomes(outcome, host.simulator.readAnswer(own, event.name));
    const { decision, context, message, input, output } = outcome;
    const errors = record.errors.map(({ where, cause }) => `${where}: ${cause}`);
    return { decision, context, message, input, output, routes: record.routes.map(({ file }) => file), errors };
  }

  function serverNamed(name: string): Server {
    const server = manifest.servers.find((each) => each.name === name);
    if (!server) throw new Error(`There is no server "${name}".`);
    return server;
  }

  function mcpRunner(server: string, caller: McpCaller): RunRoute {
    const [host, scene] = [hostOf(caller), sceneOf(plugin, stage, caller)];
    leaveScript(host, scene, caller);
    const meta = host.simulator.callMeta(scene);
    const reason = whyUnsupported(host.capabilities, 'elicit');
    const askPerson: AskPerson = async ({ message, form }) =>
      reason ? { action: 'unavailable', reason } : playPerson(caller, { message, requestedSchema: form });
    return (route, asked) => {
      const request = { ...asked, server, tool: route.name, meta, hostPid: process.pid };
      return inRequest(host, scene.cwd, route.timeout, (pipeline) =>
        answerCall(pipeline, { route, request, cwd: scene.cwd, askPerson, onProgress: caller.onProgress }),
      );
    };
  }

  return {
    cwd: stage.cwd,
    questions: () => notedQuestions(scriptFolder(stage)),
    fire: (event, caller = {}) => runHooks(event, caller, false),

    async wake(caller = {}) {
      const [host, scene] = [hostOf(caller), sceneOf(plugin, stage, caller)];
      const prompt = await findWakePrompt(manifest.hooks[host.name]!, (hook, event) => {
        const payload = { text: JSON.stringify(raise(host, event, scene, sandbox.home).payload) };
        const request = { hook, payload, cwd: scene.cwd, env: {} };
        return inRequest(host, scene.cwd, hook.timeout, (pipeline) => answerHook(pipeline, request));
      });
      return prompt && runHooks(prompt, caller, false);
    },

    async call(tool, input = {}, caller = {}) {
      const [server = '', name = ''] = tool.split('/');
      const route = serverNamed(server).tools.find((each) => each.name === name);
      if (!route) throw new Error(`There is no tool "${tool}".`);
      const placed = { ...caller, ...sceneOf(plugin, stage, caller) };
      await runHooks({ name: 'tool/before', tool: { mcp: tool, input } }, placed, true);
      const document = await mcpRunner(server, placed)(route, { input });
      return withText(toToolResult(document, hostOf(caller).capabilities));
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

    async cli(args, { cwd = stage.cwd, until, host, answers } = {}) {
      leaveScript(hostOf({ host }), sceneOf(plugin, stage, { session: '' }), { answers });
      const output = { stdout: '', stderr: '' };
      const code = await runCli(manifest, args, {
        run: (route, request) =>
          inRequest(hostOf({ host }), cwd, route.timeout, (pipeline) => answerCall(pipeline, { route, request, cwd })),
        write: (stream, text) => void (output[stream] += text),
        isOver: () => until?.(output.stdout) ?? true,
      });
      return { code, ...output };
    },

    as<T>(caller: LocalCaller, task: (context: AgentContext) => T): Promise<Awaited<T>> {
      const [host, { session, agent, cwd }] = [hostOf(caller).name, sceneOf(plugin, stage, caller)];
      leaveScript(hostOf(caller), sceneOf(plugin, stage, caller), caller);
      const identity = agent
        ? subagentIdentity(host, session, agent, unavailable('A test made this request.'))
        : rootIdentity(host, session);
      return inEnvironment(cwd, sandbox.env, () => {
        const request = open({ ...identity, host, cwd });
        return request.run(task).finally(() => inThisProcess(request).close(true));
      });
    },
  };
}
