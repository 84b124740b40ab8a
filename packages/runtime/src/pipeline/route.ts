import { isRefusal, type Refusal } from '../document/nodes.ts';
import { takesDecision, toolOf } from '../events/rules.ts';
import type { AgentEvent } from '../events/types.ts';
import type { HostCodec } from './codec.ts';
import { log, messageOf } from '../platform/log.ts';
import type { EventRoute } from '../manifest/manifest.ts';
import type { HookRecord } from './record.ts';
import { Timeout } from './deadlines.ts';
import { describeFailure } from './failure.ts';
import type { RenderOptions, RouteRunner } from './runner.ts';
import { readVerdict, type Verdict } from './verdict.ts';

export interface RouteRun {
  plugin: string;
  codec: HostCodec;
  runner: RouteRunner;
  runCommands(route: EventRoute, event: AgentEvent): Promise<Verdict>;
  record?: HookRecord;
}

/** Runs one route on an event. It never rejects, and a refusal holds whatever else goes wrong. */
export async function runRoute(
  run: RouteRun,
  route: EventRoute,
  event: AgentEvent,
  following?: RenderOptions['following'],
): Promise<Verdict> {
  const started = performance.now();
  let refusals: Refusal[] = [];
  try {
    if (route.commandHooks) return await run.runCommands(route, event);
    const document = await run.runner.render(route, {
      onProgress: ({ refusal }) => refusal && refusals.push(refusal),
      following,
    });
    refusals = document.filter(isRefusal);
    return readVerdict(route, document, toolOf(event)?.input);
  } catch (error) {
    return failedVerdict(run, route, error, takesDecision(route.event) ? refusals : []);
  } finally {
    addTime(run.record, route.file, performance.now() - started);
  }
}

/** Applies `onError`, on top of the refusals that the route had come to. */
export function failedVerdict(run: RouteRun, route: EventRoute, error: unknown, refusals: Refusal[] = []): Verdict {
  const { plugin, codec, record } = run;
  const cause = messageOf(error);
  noteError(record, route.file, cause);
  const denies = refusals.some(({ type }) => type === 'deny');
  const failure = describeFailure(codec, plugin, {
    where: route.file,
    cause,
    kind: error instanceof Timeout ? 'timed-out' : undefined,
    blocks: route.onError === 'block' && !denies,
  });
  // A refusal may have been announced both before and after its reason was known.
  const worded = refusals.filter(
    ({ type, text }) => text.trim() || !refusals.some((other) => other.type === type && other.text.trim()),
  );
  const verdict = readVerdict(route, worded);
  return { ...verdict, deny: failure.deny ? [failure.deny] : [...new Set(verdict.deny)], failure: failure.message };
}

export function noteError(record: HookRecord | undefined, where: string, cause: string): void {
  log(`error ${where}: ${cause}`);
  record?.errors.push({ where, cause });
}

function addTime(record: HookRecord | undefined, file: string, ms: number): void {
  const earlier = record?.routes.find((route) => route.file === file);
  if (earlier) earlier.ms += ms;
  else record?.routes.push({ file, ms });
}
