import { randomUUID } from 'node:crypto';
import type { Calls, Delegation, ModelProtocol, ModelRequest, Reply } from '@agent-bundle/hosts';
import type { AgentRecord, RequestRecord, Step, StepRecord, SubagentStep } from './steps.ts';

type Replies = AsyncGenerator<Reply, void, void>;

export interface ScriptedAgent {
  record: AgentRecord;
  answer(protocol: ModelProtocol, request: ModelRequest, body: unknown): Promise<Reply>;
  /** After a compaction, text that the host sends again counts as new. */
  forget(): void;
}

function newTexts(previous: string[], current: string[]): string[] {
  const known = new Map<string, number>();
  for (const text of previous) known.set(text, (known.get(text) ?? 0) + 1);
  return current.filter((text) => {
    const count = known.get(text) ?? 0;
    known.set(text, count - 1);
    return count <= 0;
  });
}

const joined = (requests: RequestRecord[]): string => requests.map(({ text }) => text).join('\n');

/** Plays one agent's steps, a reply for each request, and records what each step brought back. */
export function scriptAgent(
  { name, cwd, steps }: { name: string; cwd: string; steps: Step[] },
  enlist: (subagent: SubagentStep) => Delegation,
): ScriptedAgent {
  const requests: RequestRecord[] = [];
  const record: AgentRecord = {
    name,
    cwd,
    requests,
    steps: [],
    get opening() {
      return joined(requests.slice(0, 1));
    },
    get received() {
      return joined(requests);
    },
  };
  let turn: { protocol: ModelProtocol; request: ModelRequest };
  let known: string[] = [];

  async function* call(calls: Calls, outcome: StepRecord, contextFull = false): Replies {
    let next = calls.next();
    while (!next.done) {
      const identified = next.value.map((call) => ({ ...call, id: `call_${randomUUID().replaceAll('-', '')}` }));
      yield { calls: identified, contextFull };
      // A host may put the tool's name in front of the id.
      const results = [...turn.request.results];
      next = calls.next(identified.map(({ id }) => results.find(([key]) => key.endsWith(id))?.[1] ?? ''));
    }
    outcome.result = next.value.join('\n');
  }

  async function* play(step: Step, outcome: StepRecord): Replies {
    const { protocol, request } = turn;
    const place = { cwd: record.cwd, tools: request.tools };
    if ('wait' in step) await step.wait(record);
    else if ('choose' in step) yield* play(await step.choose(record), outcome);
    else if ('say' in step) yield { say: step.say };
    else if ('compact' in step) yield* call(protocol.use({ shell: 'true' }, place), outcome, true);
    else if ('parallel' in step) yield* call(protocol.delegate(step.parallel.map(enlist)), outcome);
    else if ('subagent' in step) yield* call(protocol.delegate([enlist(step)]), outcome);
    else yield* call(protocol.use(step, place), outcome);
  }

  let current: StepRecord | undefined;
  async function* playAll(): Replies {
    for (const step of steps) {
      current = { result: '', received: '', requests: [] };
      record.steps.push(current);
      yield* play(step, current);
    }
    current = undefined;
  }
  const replies = playAll();

  return {
    record,
    forget: () => void (known = []),
    async answer(protocol, request, body) {
      const receivedAt = performance.now();
      const text = newTexts(known, request.texts).join('\n');
      const entry: RequestRecord = { text, tools: request.tools, receivedAt, body };
      if (requests.length === 0) record.cwd = request.cwd ?? cwd;
      requests.push(entry);
      if (current) {
        current.requests.push(entry);
        current.received = joined(current.requests);
      }
      known = request.texts;
      turn = { protocol, request };
      const { value } = await replies.next();
      entry.answeredAt = performance.now();
      return value ?? { say: 'Done.' };
    },
  };
}
