import { callersVariable, isCaller } from '../../identity/callers.ts';
import type { Hook } from '../../manifest/manifest.ts';
import type { HookAnswer } from '../../pipeline/codec.ts';
import type { CommandCall } from '../../pipeline/commands.ts';
import type { TimedRequest } from '../../pipeline/deadlines.ts';
import { answerHook } from '../../pipeline/hook.ts';
import type { Payload } from '../../pipeline/payload.ts';
import type { HookRecord } from '../../pipeline/record.ts';
import type { Verdict } from '../../pipeline/verdict.ts';
import type { RouteEnvironment } from '../../wire/environment.ts';
import { startRequest } from './request.ts';
import type { Worker } from './worker.ts';

export interface ArrivedHook {
  host: string;
  hook: Hook;
  payload: Payload;
  environment: RouteEnvironment;
  /** The environment's variables, unpacked. */
  env: NodeJS.ProcessEnv;
}

export interface HookRun extends Pick<TimedRequest, 'close'> {
  /** Settles once the answer has been sent and traced. */
  answered: Promise<void>;
  /** The host no longer waits. */
  cancel(): void;
}

/** Runs one hook, whichever kind of client brought it. */
export function startHook(worker: Worker, arrived: ArrivedHook, send: (answer: HookAnswer) => void): HookRun {
  const { manifest, codecs, memos, sharedMemos, tracer } = worker;
  const { host, payload, environment, env } = arrived;
  const hook = withoutCallers(arrived.hook, manifest.plugin.name, env[callersVariable]);
  const { open, cancel, close } = startRequest(worker, environment, hook.timeout);
  const [at, started] = [Date.now(), performance.now()];
  const record: HookRecord = { routes: [], errors: [] };
  let commands: AbortController | undefined;

  /** They are processes of their own, so they need no renderer. */
  function runCommands(call: CommandCall): Promise<Verdict> {
    const { signal } = (commands ??= new AbortController());
    const onBackground = (work: Promise<void>): void => void work.then(worker.hold());
    return worker.runCommands!(call, { pluginRoot: environment.pluginRoot, env, isWorker: true, signal, onBackground });
  }

  const pipeline = {
    manifest,
    codec: codecs[host]!,
    memos,
    sharedMemos,
    open,
    runCommands,
    wakes: worker.wakes,
    findShellFiles: worker.findShellFiles,
    record,
  };
  return {
    close,
    cancel() {
      // Hosts give up on a session's last hook within seconds, and its work should still be done.
      if (hook.event === 'session/end') return;
      cancel('The host cancelled the hook.');
      commands?.abort();
    },
    answered: answerHook(pipeline, { hook, payload, cwd: environment.cwd, env }).then((answer) => {
      send(answer);
      if (!hook.wakes) tracer.hook(environment.variables, { ...record, host, at, ms: performance.now() - started });
    }),
  };
}

function withoutCallers(hook: Hook, plugin: string, callers: string | undefined): Hook {
  return callers ? { ...hook, routes: hook.routes.filter((file) => !isCaller(callers, plugin, file)) } : hook;
}
