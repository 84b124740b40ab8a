import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { keepInstalledFolder } from '../../platform/installed-folder.ts';
import { maxPayloadBytes, nestedDeadlines, workerStartSeconds } from '../../manifest/limits.ts';
import { formatAnswer, parseHeader } from '../../wire/exchange.ts';
import { type ArrivedHook, startHook } from './hook-run.ts';
import { maxEnvironmentBytes, rememberVariables } from './hook-variables.ts';
import { readUntil } from './inbound.ts';
import type { Worker } from './worker.ts';

/** Returns the function that serves one hook's exchange (see `wire/exchange.ts`) on an admitted socket. */
export function createHookServer(worker: Worker): (socket: Socket, nonce: string) => Promise<void> {
  const { manifest, pool } = worker;
  const findVariables = rememberVariables(manifest);
  const keptRoots = new Set<string>();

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
    const delivered = new Promise<boolean>((resolve) => {
      socket.once('data', () => resolve(true)).once('close', () => resolve(false));
    });
    const arrived: ArrivedHook = { host, hook, payload, environment, env: variables };
    const run = startHook(worker, arrived, (answer) => socket.write(formatAnswer(answer)));
    socket.once('close', run.cancel);
    try {
      await run.answered;
      // The host waits for the hook's process to exit, and closing the request would take the processor from it.
      if (!pool.hasWaiters()) await sleep(1);
    } finally {
      // Only notices need to know whether the host has the answer.
      // Not awaited here: an answer that cannot be written must first close the socket.
      void (manifest.notices ? delivered.then(run.close) : run.close(true));
    }
    await delivered;
  };
}
