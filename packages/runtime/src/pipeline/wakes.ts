import { maxContextLength } from '../document/nodes.ts';
import { log, messageOf } from '../platform/log.ts';
import type { HookCall, Outcome } from './codec.ts';
import type { Pipeline, RouteRunner, Wakes } from './runner.ts';
import { isOnlyWakePrompt, isWakePrompt, type Waiter, waiterField, type WakeAnswer, wakePrompt } from './wake-check.ts';

/** Between two prompts of the person. So agents that wake each other come to rest. */
const maxWakes = 5;
/** A host that has started no turn by then has dropped the request. */
const patienceMs = 30_000;

/** What is known of one agent. It is a memo, so an agent that has been idle for a day is woken no more. */
interface Rest {
  status: 'busy' | 'idle' | 'ended';
  /** When its host was asked for a turn that has not begun. */
  askedAt?: number | undefined;
  wakes: number;
  waiter?: string | undefined;
}

function restOf({ memos }: Pipeline, actorId: string): { get(): Rest; change(fields: Partial<Rest>): void } {
  const key = `rest:${actorId}`;
  const get = (): Rest => memos.get<Rest>(key) ?? { status: 'busy', wakes: 0 };
  return {
    get,
    change(fields) {
      const [before, after] = [get(), { ...get(), ...fields }];
      if (JSON.stringify(before) !== JSON.stringify(after)) memos.set(key, after);
    },
  };
}

function runnerOf({ open, codec }: Pipeline, { event, session, actor, callId }: HookCall, cwd: string): RouteRunner {
  return open({ host: codec.name, session, actor, cwd, event, callId });
}

/** For a turn that raised no hook which could carry its notices. If the store fails, they wait. */
async function withNoticesAtStop(outcome: Outcome, runner: RouteRunner): Promise<Outcome> {
  const reason = await runner.lease(maxContextLength).catch(() => '');
  return reason ? { ...outcome, decision: { kind: 'continue', reason } } : outcome;
}

function mayWake({ status, wakes, askedAt = 0 }: Rest): boolean {
  return status === 'idle' && wakes < maxWakes && Math.abs(Date.now() - askedAt) > patienceMs;
}

/** Undefined for an event that says nothing of whether the agent is at work. */
function statusAfter({ event }: HookCall, { decision }: Outcome): Rest['status'] | undefined {
  if (event.name === 'session/end') return 'ended';
  if (event.name === 'stop') return decision?.kind === 'continue' ? 'busy' : 'idle';
  if (event.name === 'prompt/submit') return decision?.kind === 'deny' ? undefined : 'busy';
  return event.name === 'tool/before' || event.name === 'tool/after' ? 'busy' : undefined;
}

/** Keeps track of which agents are idle, and tells their waiters when to wake them. */
export const wakes: Wakes = {
  async watch(pipeline, call, cwd, decide) {
    const { actor, event } = call;
    if (!actor.available) return decide();
    const rest = restOf(pipeline, actor.value.id);
    if (event.name === 'prompt/submit') {
      if (!event.synthetic && !isWakePrompt(event.prompt)) rest.change({ wakes: 0 });
      // A host may take seconds to start the turn, in which the notice may be withdrawn.
      const isOurs = isOnlyWakePrompt(event.prompt, pipeline.manifest.plugin.name);
      if (
        isOurs &&
        !(await runnerOf(pipeline, call, cwd)
          .hasWake()
          .catch(() => true))
      ) {
        rest.change({ askedAt: undefined });
        return { decision: { kind: 'deny', reason: 'The notice is no longer waiting, so no turn is needed.' } };
      }
    }
    let outcome = await decide();
    if (event.name === 'stop' && !outcome.decision && rest.get().askedAt) {
      outcome = await withNoticesAtStop(outcome, runnerOf(pipeline, call, cwd));
    }
    const status = statusAfter(call, outcome);
    if (status) rest.change({ status, askedAt: undefined });
    return outcome;
  },

  async check(pipeline, call, cwd): Promise<WakeAnswer> {
    const { actor, event } = call;
    if (!actor.available) return { next: 'leave' };
    const { id, isNew } = event.native[waiterField] as Waiter;
    const rest = restOf(pipeline, actor.value.id);
    if (isNew) rest.change({ waiter: id });
    const { waiter, status } = rest.get();
    if (waiter !== id || status === 'ended') return { next: 'leave' };
    try {
      // The agent may have begun a turn while the store was read.
      if (!mayWake(rest.get()) || !(await runnerOf(pipeline, call, cwd).hasWake()) || !mayWake(rest.get()))
        return { next: 'wait' };
    } catch (error) {
      log(`An idle agent's notices could not be read: ${messageOf(error)}`);
      return { next: 'retry' };
    }
    const askedAt = Date.now();
    rest.change({ askedAt, wakes: rest.get().wakes + 1 });
    return { next: 'wake', prompt: wakePrompt(pipeline.manifest.plugin.name, askedAt) };
  },
};
