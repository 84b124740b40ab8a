import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { resolve } from 'node:path';
import { maxPayloadBytes, nestedDeadlines } from '../manifest/limits.ts';
import { type Hook, runtimeFiles } from '../manifest/manifest.ts';
import type { Outcome } from '../pipeline/codec.ts';
import { drillField } from '../pipeline/drill.ts';
import { failureOutcome } from '../pipeline/failure.ts';
import { tooLarge } from '../pipeline/payload.ts';
import { messageOf } from '../platform/log.ts';
import { orProblem, problem } from '../platform/problems.ts';
import { system } from '../platform/system.ts';
import { untilAborted } from '../platform/until-aborted.ts';
import { type Command, linkFromHost, Unbuilt } from './module-link.ts';
import type { waitForWakes } from './wait.ts';

/** Stands for the plugin's folder in the texts of a module's own data. */
export const moduleRoot = '${PLUGIN_ROOT}';

/** The field that the client adds to each payload, with the id of the host's process. */
export const hostPidField = 'host_pid';

export interface ModuleHook extends Pick<Hook, 'id' | 'nativeEvent' | 'blocks' | 'timeout' | 'wakes'> {
  /** A regular expression for the names of its tools. Absent for every tool. */
  matcher?: string;
  /** What a failure calls its routes. */
  where: string;
}

/** What the build writes into the file that a host loads, so that loading reads nothing and cannot fail. */
export interface ModuleData<Own = unknown> {
  plugin: string;
  host: string;
  /** The plugin's folder, from the folder of that file. */
  root: string;
  hooks: ModuleHook[];
  /** Finds or starts the worker. */
  connect: Command;
  connectWithoutBash: Command;
  disableHint: string;
  own: Own;
}

export interface Raising {
  /** The agent's directory, in which routes run. */
  cwd: string;
  /** The host's name for the tool, on an event that has one. */
  tool?: string;
  signal?: AbortSignal;
  /** On a stop: starts a turn of that agent with this prompt. It is called later, if at all. */
  wake?: ((prompt: string) => unknown) | undefined;
}

/** A built plugin, as the module of its host sees it. Nothing here throws, rejects or keeps the host from exiting. */
export interface LoadedPlugin<Own = unknown> {
  name: string;
  root: string;
  /** What the host's `plugin.files` gave to `moduleFile`. */
  data: Own;
  /** Whether any hook takes this event of the host. */
  hears(nativeEvent: string): boolean;
  /** Starts the worker ahead of the first hook. */
  connect(cwd: string): void;
  /** Gives a payload to the codec and the routes. If they cannot be reached, the outcome follows `onError`. */
  raise(nativeEvent: string, payload: object, raising: Raising): Promise<Outcome>;
}

/** An event that names no tool goes to all of its hooks, so that a guard can refuse it. */
export function matchingHooks(hooks: ModuleHook[], nativeEvent: string, tool: unknown): ModuleHook[] {
  const takesTool = ({ matcher }: ModuleHook): boolean =>
    !matcher || !tool || typeof tool !== 'string' || new RegExp(matcher, 's').test(tool);
  return hooks.filter((hook) => hook.nativeEvent === nativeEvent && !hook.wakes && takesTool(hook));
}

/** The client that lives in a host's own process. `url` is that of the file that the host loaded. */
export function loadPlugin<Own>(url: string, data: ModuleData<Own>): LoadedPlugin<Own> {
  const { plugin, host, hooks, disableHint } = data;
  const root = resolve(fileURLToPath(url), '..', data.root);
  const linkTo = linkFromHost(host, root, system.hasBash ? data.connect : data.connectWithoutBash);

  async function ask(hook: ModuleHook, native: object, { cwd, signal }: Raising): Promise<Outcome> {
    const [payload, seconds] = [payloadOf(native), nestedDeadlines(hook.timeout).launcher];
    const link = linkTo(cwd);
    // On an open link the question leaves at once, and the worker is busy while the rest is set up here.
    const answer = await (link instanceof Promise ? await link : link).ask(hook.id, payload, cwd, { seconds, signal });
    return answer ? (JSON.parse(answer) as Outcome) : {};
  }

  async function run(hook: ModuleHook, native: object, raising: Raising): Promise<Outcome> {
    const { signal } = raising;
    try {
      signal?.throwIfAborted();
      // A person who interrupts must not wait for a worker that is starting or stuck.
      return await untilAborted(ask(hook, native, raising), signal);
    } catch (error) {
      if (error instanceof Unbuilt) return { message: error.message };
      const cause = signal?.aborted
        ? 'The host cancelled the hook.'
        : orProblem('worker-not-started', messageOf(error));
      return failureOutcome({ disableHint: () => disableHint }, plugin, { ...hook, cause });
    }
  }

  async function standBy(nativeEvent: string, native: object, { cwd, wake }: Raising): Promise<void> {
    const hook = wake && hooks.find((each) => each.wakes && each.nativeEvent === nativeEvent);
    if (!hook) return;
    const seconds = nestedDeadlines(hook.timeout).launcher;
    const check = async (fields: object): Promise<string> =>
      (await linkTo(cwd)).ask(hook.id, payloadOf({ ...native, ...fields }), cwd, { seconds });
    const wakes = createRequire(url)(resolve(root, runtimeFiles.wakes)) as { waitForWakes: typeof waitForWakes };
    await wakes.waitForWakes({ check, wake });
  }

  const placeRoot = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replaceAll(moduleRoot, () => root) : value;

  return {
    name: plugin,
    root,
    data: JSON.parse(JSON.stringify(data.own), placeRoot) as Own,
    hears: (nativeEvent) => hooks.some((hook) => hook.nativeEvent === nativeEvent),
    connect: (cwd) => void (hooks.length > 0 && linkTo.ahead(cwd)),
    async raise(nativeEvent, payload, raising) {
      // If the host refuses, the notices wait for its next hook.
      standBy(nativeEvent, payload, raising).catch(() => {});
      const matching = matchingHooks(hooks, nativeEvent, raising.tool);
      // At most one of them has routes. The others are the framework's, and say nothing unless they fail.
      const outcomes = await Promise.all(matching.map((hook) => run(hook, payload, raising)));
      return Object.assign({}, ...outcomes.reverse()) as Outcome;
    },
  };
}

function payloadOf(native: object): string {
  // Only the player that `doctor` starts sets this.
  const drill: unknown = Reflect.get(globalThis, drillField);
  let payload: string;
  try {
    payload = JSON.stringify({ ...native, [hostPidField]: process.pid, [drillField]: drill });
  } catch (error) {
    throw problem('payload-invalid', `The host's payload cannot be written as JSON: ${messageOf(error)}.`);
  }
  if (Buffer.byteLength(payload) >= maxPayloadBytes) throw tooLarge();
  return payload;
}
