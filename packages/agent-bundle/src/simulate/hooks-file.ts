import { fieldsOf, type Host, textOf } from '@agent-bundle/hosts';
import { runCommands } from '@agent-bundle/hosts/command-hooks';
import {
  type CommandPlace,
  type Decision,
  type HookAnswer,
  joinParagraphs,
  type Manifest,
  memoryMemos,
  type Outcome,
} from '@agent-bundle/runtime/host';
import { answerHook, type HookRecord, type Pipeline, timeRequest } from '@agent-bundle/runtime/pipeline';
import { runsHooksFile, sourceOf } from '../compiler/command-hooks/routes.ts';

type Place = Pick<CommandPlace, 'pluginRoot' | 'env'>;

/** Runs command hooks from this process. `settled` resolves when those in the background have ended too. */
export function commandsHere(place: Place): Required<Pick<Pipeline, 'runCommands'>> & { settled(): Promise<unknown> } {
  const background: Promise<void>[] = [];
  return {
    runCommands: (call) => runCommands(call, { ...place, onBackground: (work) => background.push(work) }),
    settled: () => Promise.all(background),
  };
}

/** Plays the part of a host that runs the project's hooks file itself. Undefined if the file has nothing for the event. */
export async function playHooksFile(
  host: Host,
  manifest: Manifest,
  payload: string,
  { cwd, record, ...place }: Place & { cwd: string; record?: HookRecord },
): Promise<HookAnswer | undefined> {
  if (!runsHooksFile(host)) return undefined;
  const nativeEvent = textOf(fieldsOf(JSON.parse(payload)).hook_event_name);
  const route = manifest.events.find(({ file }) => file === sourceOf(nativeEvent));
  if (!route) return undefined;
  const { event, file, timeout } = route;
  const commands = commandsHere(place);
  const pipeline: Pipeline = {
    // Its tools are those of the other hosts.
    manifest: { ...manifest, events: [{ ...route, tools: undefined }], notices: false },
    codec: host.codec,
    memos: memoryMemos(),
    open: timeRequest(timeout, async () => undefined).open,
    runCommands: commands.runCommands,
    record,
  };
  const hook = { id: nativeEvent, event, nativeEvent, routes: [file], blocks: false, timeout };
  const request = { hook, payload: { text: payload }, cwd, env: place.env };
  return answerHook(pipeline, request).finally(commands.settled);
}

const byWeight: Decision[] = ['deny', 'ask', 'allow', 'continue'];

/** What a host makes of the answers of two hooks that ran side by side. */
export function joinOutcomes(first: Outcome, second: Outcome): Outcome {
  const decisions = [first.decision ?? [], second.decision ?? []].flat();
  const decision = decisions.sort((a, b) => byWeight.indexOf(a.kind) - byWeight.indexOf(b.kind))[0];
  return {
    decision,
    context: joinParagraphs([first.context, second.context]) || undefined,
    message: joinParagraphs([first.message, second.message]) || undefined,
    input: decision?.kind === 'deny' ? undefined : (second.input ?? first.input),
    output: second.output ?? first.output,
  };
}
