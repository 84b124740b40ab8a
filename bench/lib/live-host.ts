import { EventEmitter, once } from 'node:events';
import { type AgentRecord, type HostName, type HostRunOptions, runHost, type Step } from 'agent-bundle/test';

/** A real host that makes one tool call whenever it is told to, so that several sessions can take turns. */
export interface LiveHost {
  /** Resolves to the milliseconds from the model's answer to the host's next request. */
  step(): Promise<number>;
  close(): Promise<void>;
}

/** `step` is made at most `steps` times. */
export async function startLiveHost(
  host: HostName,
  step: Step,
  steps: number,
  options: Omit<HostRunOptions, 'steps'>,
): Promise<LiveHost> {
  const signals = new EventEmitter();
  const turn: Step = {
    async choose(agent) {
      const next = once(signals, 'next');
      signals.emit('waiting', agent);
      return (await next)[0] as Step;
    },
  };
  const run = runHost(host, { timeout: 600_000, ...options, steps: Array<Step>(steps + 1).fill(turn) });
  const waiting = async (): Promise<AgentRecord> => {
    const ended = run.then(() => Promise.reject(new Error(`${host} ended before its steps did.`)));
    return ((await Promise.race([once(signals, 'waiting'), ended])) as [AgentRecord])[0];
  };
  await waiting();
  return {
    async step() {
      const arrived = waiting();
      signals.emit('next', step);
      const [answered, next] = (await arrived).requests.slice(-2);
      return next!.receivedAt - answered!.answeredAt!;
    },
    async close() {
      signals.emit('next', { say: 'Done.' });
      await run;
    },
  };
}
