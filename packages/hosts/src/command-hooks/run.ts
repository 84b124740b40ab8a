import { spawn } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';
import {
  type CommandCall,
  type CommandHook,
  type CommandPlace,
  emptyVerdict,
  isToolEvent,
  joinVerdicts,
  type Verdict,
} from '@agent-bundle/runtime/host';
import { messageOf, ownGroup } from '@agent-bundle/runtime/platform';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { meetsCondition } from './condition.ts';
import { matchedFields } from './events.ts';
import { hookVariables, launchOf } from './launch.ts';
import { matches } from './matcher.ts';
import { type Occasion, occasionsOf } from './payloads.ts';
import { type Ending, followProcess, type HookProcess } from './process.ts';
import { rewrittenInput } from './rewrite.ts';
import { prepareStandby, takeStandby } from './standby.ts';
import { lateContext, readEnding, type Said } from './verdict.ts';

/** The hooks of one occasion run together. Occasions take turns, as Claude Code's calls do, until one is denied. */
export async function runCommands(call: CommandCall, place: CommandPlace): Promise<Verdict> {
  const occasions = occasionsOf(call);
  const verdicts: Verdict[] = [];
  let env: NodeJS.ProcessEnv | undefined;
  for (const occasion of occasions) {
    const hooks = selectedHooks(call, occasion);
    const run = (hook: CommandHook): Promise<Said> =>
      runHook(hook, occasion.payload, call, { ...place, env: (env ??= hookVariables(call, place)) });
    const verdict = joinHooks(await Promise.all(hooks.map(run)));
    verdicts.push(occasion.isGuess ? { ...verdict, context: [], messages: [] } : verdict);
    if (verdict.deny.length > 0) break;
  }
  return joinOccasions(call, occasions, verdicts);
}

function selectedHooks({ route, cwd }: CommandCall, { payload, isGuess }: Occasion): CommandHook[] {
  const event = textOf(payload.hook_event_name);
  const field = matchedFields[event];
  const selected = route.commandHooks!.hooks.filter(
    (hook) =>
      hook.event === event &&
      !(isGuess && hook.async) &&
      (!field || matches(hook.matcher, textOf(payload[field]))) &&
      (!hook.if || meetsCondition(hook.if, payload, cwd)),
  );
  // One that is listed twice runs once.
  return [
    ...new Map(selected.map((hook) => [JSON.stringify([hook.command, hook.args, hook.shell, hook.if]), hook])).values(),
  ];
}

async function runHook(hook: CommandHook, payload: Fields, call: CommandCall, place: CommandPlace): Promise<Said> {
  place.signal?.throwIfAborted();
  let running: HookProcess;
  try {
    const launch = launchOf(hook, place.env);
    const { argv, env } = launch;
    const child = takeStandby(launch) ?? spawn(argv[0]!, argv.slice(1), { cwd: call.cwd, env, ...ownGroup() });
    running = followProcess(child, `${JSON.stringify(payload)}\n`, hook.timeout);
    if (place.isWorker && isToolEvent(call.event.name)) void running.ended.then(() => prepareStandby(launch));
  } catch (error) {
    return readEnding(hook, { code: null, stdout: '', stderr: '', failure: messageOf(error) }, payload, call);
  }
  const ending = hook.async ? undefined : await waitFor(running, call, place);
  if (ending) return readEnding(hook, ending, payload, call);
  const told = running.ended.then((late) => {
    const context = lateContext(hook, late);
    if (context) call.leave(context);
  });
  place.onBackground(told);
  return emptyVerdict();
}

/** Undefined if it goes on in the background. It rejects if the host's time ends before the hook's own does. */
function waitFor(running: HookProcess, { deadline }: CommandCall, { signal }: CommandPlace): Promise<Ending | void> {
  return new Promise((resolve, reject) => {
    function giveUp(): void {
      const reason = 'The host could wait no longer for its commands.';
      running.kill(reason);
      reject(new Error(reason));
    }
    const timer = setTimeout(giveUp, Math.min(deadline - Date.now(), 2 ** 31 - 1));
    signal?.addEventListener('abort', giveUp);
    void Promise.race([running.ended, running.backgrounded]).then((ending) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', giveUp);
      resolve(ending);
    });
  });
}

function joinHooks(said: Said[]): Verdict {
  return {
    ...joinVerdicts(said),
    ...(said.some(({ halts }) => halts) && { continue: [] }),
    input: said.findLast(({ input }) => input)?.input,
    output: said.findLast(({ output }) => output !== undefined)?.output,
  };
}

/** An answer about one part of a call can stop all of it, but can neither allow nor change the rest. */
function joinOccasions({ event }: CommandCall, occasions: Occasion[], verdicts: Verdict[]): Verdict {
  const all = joinVerdicts(verdicts);
  const verdict: Verdict = {
    ...all,
    ask: [...new Set(all.ask)],
    allow: verdicts.every(({ allow }) => allow.length > 0) ? [...new Set(all.allow)] : [],
    context: [...new Set(all.context)],
    messages: [...new Set(all.messages)],
    output: verdicts.findLast(({ output }) => output !== undefined)?.output,
  };
  const changed = verdicts.findIndex(({ input }) => input);
  if (changed < 0 || verdict.deny.length > 0 || !('tool' in event)) return verdict;
  // A link and its target are two occasions, and a hook may well want the same of both.
  const [input, ...others] = verdicts.map(
    ({ input: updated }, at) =>
      updated && rewrittenInput(event.tool.input, fieldsOf(occasions[at]!.payload.tool_input), updated),
  );
  if (input && others.every((other) => isDeepStrictEqual(other, input))) return { ...verdict, input };
  const instead = `${textOf(occasions[changed]!.payload.tool_name)} ${JSON.stringify(verdicts[changed]!.input)}`;
  return { ...verdict, deny: [`A hook changes this call, which the host cannot do here. Do this instead: ${instead}`] };
}
