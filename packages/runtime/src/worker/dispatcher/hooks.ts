import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HookRecord } from '../../pipeline/record.ts';
import { answerHook, type HookRequest } from '../../pipeline/hook.ts';
import { callersVariable, isCaller } from '../../identity/callers.ts';
import { keepInstalledFolder } from '../../platform/installed-folder.ts';
import { maxPayloadBytes, nestedDeadlines, workerStartSeconds } from '../../manifest/limits.ts';
import type { Hook } from '../../manifest/manifest.ts';
import { formatAnswer, parseHeader } from '../../wire/exchange.ts';
import { maxEnvironmentBytes, rememberVariables } from './hook-variables.ts';
import { readUntil } from './inbound.ts';
import { startRequest } from './request.ts';
import type { Worker } from './worker.ts';

/** Returns the function that serves one hook's exchange (see `wire/exchange.ts`) on an admitted socket. */
export function createHookServer(worker: Worker): (socket: Socket, nonce: string) => Promise<void> {
  const { manifest, codecs, memos, tracer } = worker;
  const findVariables = rememberVariables(manifest);
  const keptRoots = new Set<string>();

  function withoutCallers(hook: Hook, callers: string | undefined): Hook {
    if (!callers) return hook;
    return { ...hook, routes: hook.routes.filter((file) => !isCaller(callers, manifest.plugin.name, file)) };
  }

  return async (socket, nonce) => {
    socket.setTimeout(workerStartSeconds * 1000, () => socket.destroy());
    const { bytes, size } = await readUntil(socket, nonce, maxPayloadBytes + maxEnvironmentBytes);
    const parsed = parseHeader(bytes);
    const hook = parsed && manifest.hooks[parsed.header.host]?.find(({ id }) => id === parsed.header.hookId);
    if (!hook) throw new Error('A client asked for a hook that this build does not have.');
    const { host, pluginRoot, cwd, envKey } = parsed.header;
    const payload = size - parsed.length < maxPayloadBytes ? bytes.subarray(parsed.length) : 'too large';
    const { variables, packed } = await findVariables(envKey, socket, nonce);
    if (!keptRoots.has(pluginRoot)) keepInstalledFolder(pluginRoot, manifest.plugin);
    keptRoots.add(pluginRoot);

    socket.setTimeout(nestedDeadlines(hook.timeout).host * 1000);
    const environment = { pluginRoot, cwd, variables: packed };
    const request = startRequest(worker, environment, hook.timeout);
    const delivered = new Promise<boolean>((resolve) => {
      socket.once('data', () => resolve(true)).once('close', () => resolve(false));
    });
    // Hosts give up on a session's last hook within seconds, and its work should still be done.
    if (hook.event !== 'session/end') socket.once('close', () => request.cancel('The host cancelled the hook.'));

    const [at, started] = [Date.now(), performance.now()];
    const record: HookRecord = { routes: [], errors: [] };
    const pipeline = { manifest, codec: codecs[host]!, memos, open: request.open, record };
    const asked: HookRequest = { hook: withoutCallers(hook, variables[callersVariable]), payload, cwd, env: variables };
    try {
      socket.write(formatAnswer(await answerHook(pipeline, asked)));
      tracer.hook(packed, { ...record, host, at, ms: performance.now() - started });
      // The host waits for the hook's process to exit, and closing the request would take the processor from it.
      await sleep(1);
    } finally {
      // Not awaited here: an answer that cannot be written must first close the socket.
      void delivered.then(request.close);
    }
    await delivered;
  };
}
