import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { type EventSpec, hasHooks, type Host, neverRunNote } from '@agent-bundle/hosts';
import { messageOf, pluginFolders, removePath, scratchHomeVariable } from '@agent-bundle/runtime/platform';
import { checkStateVariable, scratchStoresVariable } from '@agent-bundle/runtime/store';
import type { Progress } from '@modelcontextprotocol/sdk/types.js';
import { targetFolder } from '../built.ts';
import type { Compilation } from '../compiler/compile.ts';
import { isErrorLine, markLog } from '../plugin-log.ts';
import { createScratch } from '../scratch.ts';
import { type Caller, type SimulatedPlugin, simulatePlugin } from '../simulate/plugin.ts';
import { readTypedScript } from '../simulate/typed-script.ts';
import { dismiss, recordedWorkers } from '@agent-bundle/runtime/client';
import type { HostAnswer, Logged, Played, Procedures, SimulatedCaller } from './api.ts';
import { scriptPerson } from '../simulate/person.ts';
import { settleJobs } from '../simulate/wake.ts';

export interface Simulator {
  procedures: Pick<Procedures, 'simulate' | 'call' | 'progress' | 'reset'>;
  /** Where the simulated hosts' workers keep what they would keep in the home folder. */
  home: string;
  /** Each host has stores of its own, or it would see what the same event has just done on the others. */
  storesOf(host: string): string;
  /** Ends what runs an earlier build, once the calls that it has begun are over. */
  retire(previous: Compilation): Promise<void>;
  close(): Promise<void>;
}

/** Plays each host against the artifact, with scratch workers and stores. */
export function createSimulator(root: string, built: () => Compilation): Simulator {
  const scratch = createScratch();
  const home = join(scratch.path, 'home');
  const storesOf = (host: string): string => join(home, 'stores', host);
  const plugins = new Map<string, SimulatedPlugin<string>>();
  const calls = new Set<Promise<unknown>>();
  const reports = new Map<string, Progress>();
  /** Those of earlier builds too, until they are closed. */
  const open = new Set<SimulatedPlugin<string>>();
  const hostsErrors: string[] = [];
  let lastCall = { signature: '', id: '' };

  function pluginFor(host: string): SimulatedPlugin<string> {
    const target = built().project.hosts.find(({ name }) => name === host);
    if (!target) throw new Error(`This project is not built for "${host}".`);
    if (!plugins.has(host)) {
      mkdirSync(home, { recursive: true });
      const env = {
        ...process.env,
        PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
        AGENT_BUNDLE_WORKER: 'on',
        [scratchHomeVariable]: home,
        [scratchStoresVariable]: storesOf(host),
        [checkStateVariable]: '1',
      };
      const onError = (where: string, cause: string): void => void hostsErrors.push(`${where}: ${cause}`);
      const stage = { cwd: root, env, transcripts: join(home, host), onError };
      plugins.set(host, simulatePlugin(target, targetFolder(root, host), stage));
      open.add(plugins.get(host)!);
    }
    return plugins.get(host)!;
  }

  function callerOf({ session, agent, parent, cwd, ...typed }: SimulatedCaller): Caller {
    const folder = resolve(root, cwd);
    if (!existsSync(`${folder}/`)) throw new Error(`There is no folder ${folder}.`);
    return {
      session: `simulated-${session || 1}`,
      cwd: folder,
      ...readTypedScript(typed),
      ...(agent && { agent, parent: parent || null }),
    };
  }

  /** What follows a `tool/before` for the same tool and caller belongs to that call, once. */
  function callIdOf({ name, tool }: EventSpec, caller: Caller): string {
    const signature = JSON.stringify([tool, caller]);
    const id = name !== 'tool/before' && signature === lastCall.signature ? lastCall.id : randomUUID();
    lastCall = { signature: name === 'tool/before' || name === 'permission/request' ? signature : '', id };
    return id;
  }

  async function play(
    { name, title, capabilities }: Host,
    event: EventSpec,
    caller: Caller,
    wake = false,
  ): Promise<Played> {
    if (!capabilities.events[event.name]) return { problem: `${title} has no ${event.name} event.` };
    try {
      const plugin = pluginFor(name);
      const { payload } = plugin.prepare(event, caller);
      return await withLog(async () => {
        const fired = { payload, ...(await timed(() => plugin.fire(event, caller))) };
        if (!wake) return fired;
        await settleJobs(built().manifest.plugin.name, home);
        return { ...fired, woken: await plugin.wake(caller) };
      });
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }

  async function withLog<Result>(work: () => Promise<Result>): Promise<Result & Logged> {
    const logged = markLog(pluginFolders(built().manifest.plugin.name, home).log);
    const result = await work();
    const lines = logged();
    const errors = lines.filter(isErrorLine).map((line) => line.replace(/^\S+ error /, ''));
    return {
      ...result,
      errors: [...errors, ...hostsErrors.splice(0)].join('\n'),
      log: lines.filter((line) => !isErrorLine(line)).join('\n'),
    };
  }

  /** From now on, each host gets a new plugin. */
  async function closePlugins(after: Iterable<Promise<unknown>> = []): Promise<void> {
    const ending = [...open];
    plugins.clear();
    await Promise.allSettled(after);
    await Promise.all(ending.map((plugin) => open.delete(plugin) && plugin.close()));
  }

  const procedures: Simulator['procedures'] = {
    async simulate({ event, wake, caller }, signal) {
      const who = callerOf(caller);
      const callId = callIdOf(event, who);
      const answers: HostAnswer[] = [];
      // The hosts share one log, so only by taking turns can each have its own errors.
      for (const host of built().project.hosts.filter(hasHooks)) {
        signal.throwIfAborted();
        const played = await play(host, event, { ...who, callId }, wake);
        answers.push({ host: host.name, title: host.title, neverRun: neverRunNote(host), ...played });
      }
      return { answers };
    },
    async call({ id, host, tool, input, person, caller }, signal) {
      const { elicit, questions } = scriptPerson(person);
      const onprogress = (report: Progress): void => void reports.set(id, report);
      const options = { ...callerOf(caller), ...(built().manifest.elicits && { elicit }), signal, onprogress };
      const plugin = pluginFor(host);
      const call = plugin
        .server(tool.split('/')[0]!)
        .then(() => withLog(() => timed(() => plugin.attempt(tool, input, options))));
      calls.add(call);
      try {
        const { result: attempt, ...rest } = await call;
        return { ...attempt, ...rest, questions };
      } finally {
        calls.delete(call);
        reports.delete(id);
      }
    },
    progress: async ({ id }) => reports.get(id) ?? null,
    async reset() {
      await closePlugins();
      // A worker exits once its folder is gone.
      removePath(home);
      return null;
    },
  };

  return {
    procedures,
    home,
    storesOf,
    async retire({ manifest }) {
      recordedWorkers(manifest.plugin.name, home).forEach(dismiss);
      await closePlugins(calls);
    },
    close: () => closePlugins().finally(scratch.remove),
  };
}

async function timed<Result>(work: () => Promise<Result>): Promise<{ ms: number; result: Result }> {
  const started = performance.now();
  const result = await work();
  return { ms: performance.now() - started, result };
}
