import { failureAnswer, workerLostCause } from '../pipeline/failure.ts';
import { tooLarge } from '../pipeline/payload.ts';
import type { HookAnswer, HostCodecs } from '../pipeline/codec.ts';
import { maxPayloadBytes, nestedDeadlines } from '../manifest/limits.ts';
import { messageOf } from '../platform/log.ts';
import { type Hook, readManifest } from '../manifest/manifest.ts';
import { orProblem } from '../platform/problems.ts';
import { readInput, writeOutput } from '../platform/standard-streams.ts';
import { ownEnvironment, type RouteEnvironment } from '../wire/environment.ts';
import { environmentRequest, formatEnvironment, formatHeader, parseAnswer, silenceVariable } from '../wire/exchange.ts';
import { connectToWorker } from './connect.ts';
import type { Connection } from './handshake.ts';

/** The Node client: does what the bash launcher does, and can also start the worker. `args`: host, hook, dead secrets. */
export async function runHookClient(pluginRoot: string, args: string[], codecs: HostCodecs): Promise<never> {
  const [host = '', hookId, ...dead] = args;
  const silence = process.env[silenceVariable] ?? '';
  delete process.env[silenceVariable];
  const payload = readInput(maxPayloadBytes);
  const manifest = readManifest(pluginRoot);
  const hook = manifest.hooks[host]?.find(({ id }) => id === hookId);
  // A host may still hold the hooks of an earlier build.
  if (!hook) {
    print({ code: 0, stdout: silence, stderr: '' });
    process.exit(0);
  }

  try {
    if (!payload) throw tooLarge();
    const environment = ownEnvironment(pluginRoot);
    const connection = await connectToWorker({ manifest, environment, dead });
    const answer = await exchange(connection, host, hook, environment, payload);
    print({ ...answer, stdout: answer.stdout || silence });
    await new Promise<void>((resolve) => connection.socket.write('\n', () => resolve()));
    process.exit(answer.code);
  } catch (error) {
    const answer = failureAnswer(
      codecs[host]!,
      manifest,
      hook,
      orProblem('worker-not-started', messageOf(error)),
      process.env,
    );
    print(answer);
    process.exit(answer.code);
  }
}

function exchange(
  connection: Connection,
  host: string,
  hook: Hook,
  environment: RouteEnvironment,
  payload: Buffer,
): Promise<HookAnswer> {
  const { socket, nonce } = connection;
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error(workerLostCause));
    setTimeout(fail, nestedDeadlines(hook.timeout).launcher * 1000);
    if (socket.destroyed) return fail();
    let received = Buffer.alloc(0);
    socket.on('close', fail).on('data', (chunk: Buffer) => {
      received = Buffer.concat([received, chunk]);
      const answer = parseAnswer(received);
      if (answer) return resolve(answer);
      if (received.toString('latin1', 0, received.indexOf('\n') + 1).trimStart() !== environmentRequest) return;
      received = Buffer.alloc(0);
      socket.write(formatEnvironment(process.env) + nonce);
    });
    const header = formatHeader({
      host,
      hookId: hook.id,
      pluginRoot: environment.pluginRoot,
      cwd: environment.cwd,
      envKey: environment.variables,
    });
    socket.write(Buffer.concat([Buffer.from(header), payload, Buffer.from(nonce)]));
  });
}

function print({ stdout, stderr }: HookAnswer): void {
  writeOutput(2, stderr);
  writeOutput(1, stdout);
}
