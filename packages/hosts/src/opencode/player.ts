// Stands in for version 2 of OpenCode, for one event. The simulator starts it.
import type { Outcome } from '@agent-bundle/runtime/host';
import { contentText, type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { playModule } from '../common/module-player.ts';
import { playedEvent, raised } from './events.ts';
import type { OpencodePlugin } from './module.ts';
import type { Announcement, Context, Evaluation, ToolEvent } from './module/version-2.ts';

/** A stand-in for the API, and what the plugin has done with it. */
interface Stage {
  context: Context;
  fire(hook: string, event: object): Promise<unknown>;
  synthetic?: string;
  question?: string;
  notes: string[];
  /** Settles once the plugin has taken in the announcement. */
  announced: Promise<void>;
}

function createStage(payload: Fields, announcement: Announcement): Stage {
  const hooks: [name: string, run: (event: never) => unknown][] = [];
  const hook = async (name: string, run: (event: never) => unknown): Promise<unknown> => hooks.push([name, run]);
  const domain = { transform: async () => {} };
  let heard: () => void;
  const stage: Stage = {
    notes: [],
    async fire(name, event) {
      for (const [each, run] of hooks) if (each === name) await run(event as never);
    },
    announced: new Promise((resolve) => (heard = resolve)),
    context: {
      mcp: { ...domain, list: async () => ({ data: [] }) },
      skill: domain,
      command: domain,
      agent: domain,
      location: announcement.location!,
      tool: { hook, list: async () => [] },
      permission: { hook, assert: async ({ resources }) => void (stage.question = (resources as string[])[0]) },
      event: {
        async *subscribe() {
          yield announcement;
          heard();
        },
      },
      session: {
        hook,
        get: async ({ sessionID }) => (sessionID === payload.agent_id ? { parentID: textOf(payload.session_id) } : {}),
        context: async () => [],
        prompt: async () => {},
        synthetic: async ({ text, description }) =>
          description ? stage.notes.push(textOf(description)) : (stage.synthetic = textOf(text)),
      },
    },
  };
  return stage;
}

async function playCall(stage: Stage, nativeEvent: string, payload: Fields, sessionID: string): Promise<Outcome> {
  const { tool_name: tool, tool_input: input, tool_use_id: id = 'call' } = payload;
  const call = { sessionID, tool, input, id, agent: payload.agent_type } as ToolEvent;
  if (nativeEvent === raised.toolAfter) {
    const before = [{ type: 'text', text: textOf(payload.tool_output) }];
    call.result = { content: before };
    await stage.fire('execute.after', call);
    const { content = [], output } = call.result as { content: typeof before; output?: string };
    const result = content.findIndex(({ text }) => text === (output ?? before[0]!.text));
    return { output, context: contentText(content.toSpliced(result, 1)) || undefined };
  }
  await stage.fire('execute.before', call);
  const evaluation: Evaluation = { sessionID, action: 'tool', resources: [], source: { id: call.id }, effect: 'ask' };
  await stage.fire('evaluate', evaluation);
  const answer =
    evaluation.effect === 'ask' ? undefined : { kind: evaluation.effect, reason: evaluation.message ?? '' };
  return {
    decision: stage.question === undefined ? answer : { kind: 'ask', reason: stage.question },
    input: call.input === input ? undefined : fieldsOf(call.input),
  };
}

async function play(stage: Stage, nativeEvent: string, payload: Fields, sessionID: string): Promise<Outcome> {
  switch (nativeEvent) {
    case raised.toolBefore:
    case raised.toolAfter:
    case raised.permission:
      return playCall(stage, nativeEvent, payload, sessionID);
    case raised.sessionStart:
    case raised.sessionEnd:
    case raised.subagentStart:
    case raised.prompt:
      await stage.fire('prompt', { sessionID, prompt: { text: payload.prompt } });
      return { context: stage.synthetic };
    case raised.idle:
    case raised.subagentStop:
      await stage.fire('experimental.idle', { sessionID });
      return stage.synthetic === undefined ? {} : { decision: { kind: 'continue', reason: stage.synthetic } };
    case raised.compacting:
      await stage.fire('compaction', { sessionID });
  }
  return {};
}

await playModule<OpencodePlugin>(async (plugin, nativeEvent, payload) => {
  // One hook of OpenCode's may raise several of our events, as a first prompt also starts the session.
  Reflect.set(globalThis, playedEvent, { ...payload, hook_event_name: nativeEvent });
  const sessionID = textOf(payload.agent_id ?? payload.session_id);
  const type = nativeEvent === raised.compacted ? 'session.compaction.ended' : nativeEvent;
  const location = { directory: textOf(payload.cwd) || process.cwd() };
  const stage = createStage(payload, { type, location, data: { sessionID } });
  const leave = await plugin.setup(stage.context);
  await stage.announced;
  const outcome = await play(stage, nativeEvent, payload, sessionID).catch((error: Error): Outcome => {
    return { decision: { kind: 'deny', reason: error.message } };
  });
  await leave?.();
  return { ...outcome, message: stage.notes.join('\n') || undefined };
});
