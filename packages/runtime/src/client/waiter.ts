import { appendFileSync, existsSync } from 'node:fs';
import { maxPayloadBytes, nestedDeadlines } from '../manifest/limits.ts';
import { followManifest, type Manifest } from '../manifest/manifest.ts';
import { workerLostCause } from '../pipeline/failure.ts';
import { parsePayload } from '../pipeline/payload.ts';
import { pluginFolders } from '../platform/folders.ts';
import { messageOf } from '../platform/log.ts';
import { identifyProcess } from '../platform/processes.ts';
import { readInput } from '../platform/standard-streams.ts';
import { ownEnvironment } from '../wire/environment.ts';
import { waiterHostVariable } from '../wire/exchange.ts';
import { keepWorkerLink } from './calls.ts';
import { waitForWakes } from './wait.ts';

/** The agent that a waiter stands by. */
export interface IdleAgent {
  /** The payload of its stop. */
  native: Record<string, unknown>;
  /** The variables of that hook. */
  env: NodeJS.ProcessEnv;
  /** Its host's process. Under Windows' own shells it is the shell's. */
  hostPid: number;
}

/** Has a host start a turn with this prompt. It rejects if the host refuses. */
export type Waker = (prompt: string, agent: IdleAgent) => Promise<void>;

const watchMs = 200;

/** The process that a host starts in the background when an agent stops. It ends with that host. */
export async function runWaiter(pluginRoot: string, host: string, waker: Waker): Promise<never> {
  const hostPid = Number(process.env[waiterHostVariable]) || process.ppid;
  // Without it, the waiter has the same variables as the session's hooks, and so shares their renderer.
  delete process.env[waiterHostVariable];
  const identity = identifyProcess(hostPid);
  setInterval(() => {
    if (!identity || identifyProcess(hostPid) !== identity || !existsSync(pluginRoot)) process.exit(0);
  }, watchMs);

  const native = parsePayload(readInput(maxPayloadBytes) ?? 'too large');
  const currentManifest = followManifest(pluginRoot);
  const linkTo = keepWorkerLink(host, ownEnvironment(pluginRoot));
  await waitForWakes({
    async check(fields) {
      const manifest = currentManifest();
      const hook = manifest.hooks[host]?.find(({ wakes }) => wakes);
      if (!hook) return '';
      const link = await linkTo(manifest);
      const question = { type: 'hook', hook: hook.id, payload: JSON.stringify({ ...native, ...fields }) } as const;
      const reply = await link.ask(question, { seconds: nestedDeadlines(hook.timeout).launcher });
      if (!reply) throw new Error(workerLostCause);
      link.send({ type: 'taken', id: reply.id });
      return reply.answer.stdout;
    },
    wake: (prompt) => waker(prompt, { native, env: process.env, hostPid }),
  }).catch((error: unknown) => logFailure(currentManifest(), error));
  process.exit(0);
}

/** A host shows nothing of what a hook in the background prints. */
function logFailure({ plugin }: Manifest, error: unknown): void {
  const line = `${new Date().toISOString()} An idle agent could not be woken, so its notices wait: ${messageOf(error)}\n`;
  appendFileSync(pluginFolders(plugin.name).log, line, { mode: 0o600 });
}
