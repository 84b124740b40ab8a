import { EventEmitter, once } from 'node:events';
import { type Target, toHost } from '@agent-bundle/hosts';
import { type AgentRecord, type HostRunOptions, runHost, type Step } from 'agent-bundle/test';

/** A real host that makes one tool call whenever it is told to, so that several sessions can take turns. */
export interface LiveHost {
  /** Resolves to the milliseconds from the model's answer to the host's next request. */
  step(other?: Step): Promise<number>;
  /** Makes one last step, and resolves to all that the model has been sent. */
  close(last: Step): Promise<string>;
}

/** `step` is made at most `steps` times before the last. */
export async function startLiveHost(
  host: Target,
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
  const run = runHost(host, { timeout: 600_000, ...options, steps: Array<Step>(steps + 2).fill(turn) });
  const waiting = async (): Promise<AgentRecord> => {
    const ended = run.then(() => Promise.reject(new Error(`${toHost(host).title} ended before its steps did.`)));
    return ((await Promise.race([once(signals, 'waiting'), ended])) as [AgentRecord])[0];
  };
  await waiting();
  return {
    async step(other = step) {
      const arrived = waiting();
      signals.emit('next', other);
      const [answered, next] = (await arrived).requests.slice(-2);
      return next!.receivedAt - answered!.answeredAt!;
    },
    async close(last) {
      const arrived = waiting();
      signals.emit('next', last);
      await arrived;
      signals.emit('next', { say: 'Done.' });
      return (await run).received;
    },
  };
}

/** Each command differs, because Gemini CLI stops a model that repeats itself. */
export function nextCommand(): { choose(): { shell: string } } {
  let count = 0;
  return { choose: () => ({ shell: `echo ${count++}` }) };
}
