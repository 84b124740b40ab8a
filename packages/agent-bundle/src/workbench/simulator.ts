import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { type EventSpec, hasHooks, type Host, neverRunNote } from '@agent-bundle/hosts';
import { messageOf, pluginFolders, removePath, scratchHomeVariable } from '@agent-bundle/runtime/platform';
import { checkStateVariable, scratchStoresVariable } from '@agent-bundle/runtime/store';
import { targetFolder } from '../built.ts';
import type { Compilation } from '../compiler/compile.ts';
import { markLog } from '../plugin-log.ts';
import { createScratch } from '../scratch.ts';
import { type Caller, type SimulatedPlugin, simulatePlugin } from '../simulate/plugin.ts';
import { readTypedScript } from '../simulate/typed-script.ts';
import { dismiss, recordedWorkers } from '@agent-bundle/runtime/client';
import type { HostAnswer, Logged, Played, Procedures, SimulatedCaller } from './api.ts';
import { scriptPerson } from '../simulate/person.ts';
import { settleJobs } from '../simulate/wake.ts';

export interface Simulator extends Pick<Procedures, 'simulate' | 'call' | 'reset'> {
  /** Where the simulated hosts' workers keep what they would keep in the home folder. */
  home: string;
  /** Each host has stores of its own, or it would see what the same event has just done on the others. */
  storesOf(host: string): string;
  /** Ends what runs an earlier build. */
  retire(previous: Compilation): Promise<void>;
  close(): Promise<void>;
}

/** Plays each host against the artifact, with scratch workers and stores. */
export function createSimulator(root: string, built: () => Compilation): Simulator {
  const scratch = createScratch();
  const home = join(scratch.path, 'home');
  const storesOf = (host: string): string => join(home, 'stores', host);
  const plugins = new Map<string, SimulatedPlugin<string>>();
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
      const stage = { cwd: root, env, transcripts: join(home, host) };
      plugins.set(host, simulatePlugin(target, targetFolder(root, host), stage));
    }
    return plugins.get(host)!;
  }

  function callerOf({ session, agent, cwd, ...typed }: SimulatedCaller): Caller {
    const folder = resolve(root, cwd);
    if (!existsSync(`${folder}/`)) throw new Error(`There is no folder ${folder}.`);
    return {
      session: `simulated-${session || 1}`,
      cwd: folder,
      ...readTypedScript(typed),
      ...(agent && { agent, parent: null }),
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
      const fired = { payload, ...(await timed(() => plugin.fire(event, caller))) };
      if (!wake) return fired;
      await settleJobs(built().manifest.plugin.name, home);
      return { ...fired, woken: await plugin.wake(caller) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }

  async function withLog<Result>(work: () => Promise<Result>): Promise<Result & Logged> {
    const logged = markLog(pluginFolders(built().manifest.plugin.name, home).log);
    return { ...(await work()), log: logged().join('\n') };
  }

  async function closePlugins(): Promise<void> {
    const open = [...plugins.values()];
    plugins.clear();
    await Promise.all(open.map((plugin) => plugin.close()));
  }

  return {
    home,
    storesOf,
    async simulate({ event, wake, caller }) {
      const who = callerOf(caller);
      const callId = callIdOf(event, who);
      const targets = built().project.hosts.filter(hasHooks);
      const answer = async (host: Host): Promise<HostAnswer> => {
        const played = await play(host, event, { ...who, callId }, wake);
        return { host: host.name, title: host.title, neverRun: neverRunNote(host), ...played };
      };
      return withLog(async () => ({ answers: await Promise.all(targets.map(answer)) }));
    },
    async call({ host, tool, input, person, caller }) {
      const { elicit, questions } = scriptPerson(person);
      const plugin = pluginFor(host);
      await plugin.server(tool.split('/')[0]!);
      const options = { ...callerOf(caller), ...(built().manifest.elicits && { elicit }) };
      return { ...(await withLog(() => timed(() => plugin.call(tool, input, options)))), questions };
    },
    async reset() {
      await closePlugins();
      // A worker exits once its folder is gone.
      removePath(home);
      return null;
    },
    async retire({ manifest }) {
      recordedWorkers(manifest.plugin.name, home).forEach(dismiss);
      await closePlugins();
    },
    close: () => closePlugins().finally(scratch.remove),
  };
}

async function timed<Result>(work: () => Promise<Result>): Promise<{ ms: number; result: Result }> {
  const started = performance.now();
  const result = await work();
  return { ms: performance.now() - started, result };
}
