import { joinParagraphs, maxContextLength } from '../document/nodes.ts';
import { endsActor, isStopEvent, toolOf } from '../events/rules.ts';
import type { AgentEvent, Tool } from '../events/types.ts';
import { callersVariable, everyCaller } from '../identity/callers.ts';
import { orProblem } from '../platform/problems.ts';
import type { HookAnswer, HookCall, HostCodec, Outcome } from './codec.ts';
import { log, messageOf } from '../platform/log.ts';
import { type Hook, type Manifest, routesOf } from '../manifest/manifest.ts';
import { noteCaller, noteDenial } from './caller.ts';
import { admitContinues, noteWork } from './continuation.ts';
import { answerDrill, drillField } from './drill.ts';
import { failureAnswer } from './failure.ts';
import { cut, adaptVerdict } from './adapt.ts';
import { pendingContext } from './pending-context.ts';
import { parsePayload, type Payload } from './payload.ts';
import { noteError, type RouteRun } from './route.ts';
import { runRoutes } from './routes.ts';
import type { Pipeline, RouteRunner } from './runner.ts';
import { shareRoom } from './shared-room.ts';

export interface HookRequest {
  hook: Hook;
  payload: Payload;
  /** The hook's own directory. */
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export const noAnswer: HookAnswer = { code: 0, stdout: '', stderr: '' };

/** From a host's payload to its answer. It never rejects: a failure is an answer under the hook's `onError`. */
export async function answerHook(pipeline: Pipeline, { hook, payload, cwd, env }: HookRequest): Promise<HookAnswer> {
  const { manifest, codec, memos, record, wakes } = pipeline;
  if (env[callersVariable] === everyCaller) return codec.encode({}, { ...hook, env });
  try {
    const native = parsePayload(payload);
    const target = { event: hook.event, nativeEvent: hook.nativeEvent, native, env };
    const drill = native[drillField];
    if (typeof drill === 'string') return codec.encode(await answerDrill(pipeline, hook, cwd, drill), target);
    if (hook.watches) {
      codec.watch?.(hook.event, native, memos);
      return noAnswer;
    }
    const call = codec.decode(hook.event, native, { memos, env });
    if ('skip' in call) return call.answer ?? noAnswer;
    if (hook.joinsCalls) {
      noteCaller(memos, codec.name, call, call.cwd ?? cwd);
      return codec.tagCall?.(call) ?? noAnswer;
    }
    const place = call.cwd ?? cwd;
    if (hook.wakes) return { ...noAnswer, stdout: JSON.stringify(await wakes!.check(pipeline, call, place)) };
    if (call.complete) await call.complete();
    const decide = (): Promise<Outcome> => decideOutcome(pipeline, hook, call, place);
    const outcome = await (wakes ? wakes.watch(pipeline, call, place, decide) : decide());
    codec.answered?.(call, outcome, memos);
    if (outcome.decision?.kind === 'deny') noteDenial(memos, codec.name, call);
    if (record) Object.assign(record, { call, outcome });
    return codec.encode(outcome, target);
  } catch (error) {
    noteError(record, hook.event, messageOf(error));
    return failureAnswer(codec, manifest, hook, orProblem('call-unreadable', messageOf(error)), env);
  }
}

/** Runs a hook's routes on a decoded event, and fits what they say to the host. */
export async function decideOutcome(pipeline: Pipeline, hook: Hook, call: HookCall, cwd: string): Promise<Outcome> {
  const { manifest, codec, memos, sharedMemos, record, findShellFiles } = pipeline;
  const { event, session, actor, callId, reread } = call;
  const support = call.support ?? codec.capabilities.events[hook.event]!;
  const runner = pipeline.open({ host: codec.name, session, actor, cwd, event, callId, transcript: call.transcript });
  const routes = routesOf(manifest, hook);
  const agentKey = actor.available ? actor.value.id : `${codec.name}:${session.available ? session.value.id : ''}:?`;
  const deadline = Date.now() + hook.timeout * 1000;
  const runCommands: RouteRun['runCommands'] = (route, current) =>
    pipeline.runCommands!({
      ...call,
      manifest,
      host: codec.name,
      route,
      event: current,
      cwd,
      deadline,
      leave: (context) => pendingContext(memos, agentKey).add(context),
      onError: (cause) => noteError(record, route.file, cause),
    });
  const plugin = manifest.plugin.name;
  const verdict = await runRoutes(event, {
    plugin,
    codec,
    routes,
    runner,
    runCommands,
    record,
    reread,
    findShellFiles,
  });

  if (event.name === 'tool/after') noteWork(manifest, agentKey, memos);
  if (isStopEvent(event.name)) verdict.continue = admitContinues(verdict.continue, call, agentKey, memos);

  // A refused or questioned call may never reach the model, so what has waited waits on.
  const reachesModel = support.context && verdict.deny.length + verdict.ask.length === 0;
  const waiting = pendingContext(memos, agentKey, actor.available ? undefined : finalCall(event, verdict.input, codec));
  if (reachesModel) verdict.context.unshift(waiting.take() ?? '');

  const { outcome, pending } = adaptVerdict(verdict, event.name, support, toolOf(event)?.input.command);
  if (pending) waiting.add(pending);
  const hasNotices = manifest.notices && actor.available;
  if (hasNotices && endsActor(event.name) && outcome.decision?.kind !== 'continue') {
    await runner.depart().catch((error: unknown) => log(`error ${event.name}: ${messageOf(error)}`));
  }
  if (!reachesModel) return outcome;
  const whole = hasNotices && !support.crowded ? await withNotices(outcome, runner, manifest) : outcome;
  const { room } = support;
  return room && sharedMemos ? shareRoom(whole, call, { memos: sharedMemos, plugin, room }) : whole;
}

function finalCall(event: AgentEvent, newInput: Outcome['input'], codec: HostCodec): Tool | undefined {
  const tool = toolOf(event);
  return tool && newInput ? codec.readTool(tool.name, newInput, event.cwd) : tool;
}

async function withNotices(outcome: Outcome, runner: RouteRunner, { plugin }: Manifest): Promise<Outcome> {
  try {
    const notices = await runner.lease(maxContextLength - (outcome.context ? outcome.context.length + 2 : 0));
    return notices ? { ...outcome, context: joinParagraphs([outcome.context, notices]) } : outcome;
  } catch (error) {
    // Delivery is the framework's own business, so it never blocks.
    const problem = `The ${plugin.name} plugin could not deliver notices: ${messageOf(error)}`;
    log(`error ${problem}`);
    return { ...outcome, message: cut(joinParagraphs([outcome.message, problem])) };
  }
}
