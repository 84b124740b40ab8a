import type { Socket } from 'node:net';
import type { Account } from '../answer/account.ts';
import { answerHook } from '../answer/hook.ts';
import { maxPayloadBytes, nestedDeadlines, workerStartSeconds } from '../limits.ts';
import { packEnvironment } from '../site.ts';
import { environmentRequest, formatAnswer, parseEnvironment, parseHeader } from '../wire/exchange.ts';
import { readUntil } from './inbound.ts';
import { startRequest } from './request.ts';
import type { Worker } from './worker.ts';

interface Environment {
  variables: NodeJS.ProcessEnv;
  packed: string;
}

const maxEnvironments = 256;
/** Well above what any system lets a process inherit. */
const maxEnvironmentBytes = 8 * 1024 * 1024;

/** Returns the function that serves one hook's exchange (see `wire/exchange.ts`) on an admitted socket. */
export function createHookServer(worker: Worker): (socket: Socket, nonce: string) => Promise<void> {
  const { manifest, codecs, memos, tracer } = worker;
  const environments = new Map<string, Environment>();

  async function askForEnvironment(socket: Socket, nonce: string, key: string): Promise<Environment> {
    socket.write(environmentRequest);
    const variables = parseEnvironment((await readUntil(socket, nonce, maxEnvironmentBytes)).bytes);
    const environment = { variables, packed: packEnvironment(variables) };
    if (environments.size >= maxEnvironments) environments.delete(environments.keys().next().value!);
    environments.set(key, environment);
    return environment;
  }

  return async (socket, nonce) => {
    socket.setTimeout(workerStartSeconds * 1000, () => socket.destroy());
    const { bytes, size } = await readUntil(socket, nonce, maxPayloadBytes + maxEnvironmentBytes);
    const parsed = parseHeader(bytes);
    const hook = parsed && manifest.hooks[parsed.header.host]?.find(({ id }) => id === parsed.header.hookId);
    if (!hook) throw new Error('A client asked for a hook that this build does not have.');
    const { host, pluginRoot, cwd, envKey } = parsed.header;
    const payloadSize = size - parsed.length;
    const payload = payloadSize < maxPayloadBytes ? bytes.subarray(parsed.length) : { tooLarge: payloadSize };
    const { variables, packed } = environments.get(envKey) ?? (await askForEnvironment(socket, nonce, envKey));

    socket.setTimeout(nestedDeadlines(hook.timeout).host * 1000);
    const site = { pluginRoot, cwd, env: packed };
    const request = startRequest(worker, site, hook.timeout);
    const delivered = new Promise<boolean>((resolve) => {
      socket.once('data', () => resolve(true)).once('close', () => resolve(false));
    });
    // Hosts give up on a session's last hook within seconds, and its work should still be done.
    if (hook.event !== 'session/end') socket.once('close', () => request.cancel('The host cancelled the hook.'));

    const [at, started] = [Date.now(), performance.now()];
    const account: Account = { routes: [], errors: [] };
    const answerer = { manifest, codec: codecs[host]!, memos, open: request.open, account };
    socket.write(formatAnswer(await answerHook(answerer, { hook, payload, cwd, env: variables })));
    tracer.hook(packed, { ...account, host, at, ms: performance.now() - started });
    request.close(await delivered);
  };
}
