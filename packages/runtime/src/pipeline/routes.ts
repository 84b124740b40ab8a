import { isDeepStrictEqual } from 'node:util';
import { asSelected, selectsEvent, toolOf } from '../events/rules.ts';
import type { AgentEvent } from '../events/types.ts';
import type { HookCall } from './codec.ts';
import type { EventRoute } from '../manifest/manifest.ts';
import { runRoute, failedVerdict, type RouteRun } from './route.ts';
import { matchesPatterns, mayAllow, selectByShellFiles, withFoundFiles } from './patterns.ts';
import type { Pipeline, RenderOptions } from './runner.ts';
import { emptyVerdict, joinVerdicts, type Verdict } from './verdict.ts';

export interface RouteSequence extends RouteRun, Pick<HookCall, 'reread'>, Pick<Pipeline, 'findShellFiles'> {
  routes: EventRoute[];
}

/** One route's part in a run. */
interface Turn {
  route: EventRoute;
  said: Verdict;
  /** How often the call had changed when the route last saw it. */
  saw?: number;
  /** The input that it rewrote. */
  replaced?: object;
}

const undone = 'A later route undid its rewrite.';

/**
 * Runs an event's routes in order, until one denies. Those that may rewrite the call run first, and again until each
 * has seen the final call.
 */
export async function runRoutes(first: AgentEvent, sequence: RouteSequence): Promise<Verdict> {
  const { routes, runner } = sequence;
  const turns = routes.map((route): Turn => ({ route, said: emptyVerdict() }));
  const rewrites: Pick<Verdict, 'input' | 'output'> = {};
  let event = first;
  let changes = 0;
  let denied = false;

  async function take(turn: Turn, following?: RenderOptions['following']): Promise<void> {
    const { route, said: earlier, replaced } = turn;
    const tool = toolOf(event);
    turn.saw = changes;
    if (!selectsEvent(route.tools, event)) return;
    const byShellFiles = route.readsShell && selectByShellFiles(route, event, sequence.findShellFiles!);
    const whole = byShellFiles || (await withFoundFiles(route, event));
    if (!byShellFiles && !matchesPatterns(route, toolOf(whole))) return;
    const selected = asSelected(route.tools, whole);
    if (selected !== event) runner.rewrite(selected);
    const said = await runRoute(sequence, route, event, selected === event ? following : undefined);
    if (selected !== event) runner.rewrite(event);
    // A command does more than touch the files that the route has judged.
    if (byShellFiles) Object.assign(said, { allow: [], input: undefined });
    if (said.allow.length > 0 && !mayAllow(route, tool)) said.allow = [];
    const changesCall = said.input !== undefined && !isDeepStrictEqual(said.input, tool?.input);

    if (!replaced) {
      // A question about the call as the model made it still stands.
      turn.said = said.ask.length > 0 ? said : { ...said, ask: earlier.ask };
      if (said.input || said.output !== undefined) apply(turn, changesCall);
    } else if (changesCall && said.deny.length === 0 && isDeepStrictEqual(replaced, tool?.input)) {
      turn.said = withSecondLook(earlier, { ...failedVerdict(sequence, route, undone), ask: said.ask });
    } else {
      turn.said = withSecondLook(earlier, changesCall ? { ...said, allow: [] } : said);
    }
    denied = turn.said.deny.length > 0;
  }

  function apply(turn: Turn, changesCall: boolean): void {
    const { input = rewrites.input, output = rewrites.output } = turn.said;
    Object.assign(rewrites, { input, output });
    if (changesCall) {
      changes++;
      turn.replaced = toolOf(event)!.input;
      // A command may have effects, and is not written to be asked about its own rewrite.
      if (turn.route.commandHooks) turn.saw = changes;
      // An Allow was given for the call as it then stood.
      for (const other of turns) if (other !== turn) other.said.allow = [];
    }
    runner.rewrite((event = rewritten(event, rewrites, sequence)));
  }

  /** It stops at a route that needs more than a render, or whose turn depends on what is then on disk. */
  function routesFrom(index: number, count: number): EventRoute[] {
    const next: EventRoute[] = [];
    for (let at = index; at < turns.length && next.length < count; at++) {
      const { route } = turns[at]!;
      if (!isBehind(turns[at]!) || !selectsEvent(route.tools, event)) continue;
      if (route.commandHooks || route.paths || asSelected(route.tools, event) !== event) break;
      if (matchesPatterns(route, toolOf(event))) next.push(route);
    }
    return next;
  }

  const rewriters = turns.filter(({ route }) => route.rewrites);
  const isBehind = ({ saw }: Turn): boolean => !denied && saw !== changes;
  // Each rewrites once at most, so this ends, and one that puts a word in front of every command does not do so twice.
  while (rewriters.some(isBehind)) for (const turn of rewriters) if (isBehind(turn)) await take(turn);
  for (const [index, turn] of turns.entries()) {
    if (isBehind(turn)) await take(turn, (count) => routesFrom(index + 1, count));
  }
  return { ...joinVerdicts(turns.map(({ said }) => said)), ...rewrites };
}

/** A route that has rewritten the call has had its say. Of what it says later, decisions and failures count. */
function withSecondLook(earlier: Verdict, { deny, ask, allow, failure }: Verdict): Verdict {
  return {
    ...earlier,
    deny,
    ask: ask.length > 0 ? ask : earlier.ask,
    allow: failure ? [] : allow.length > 0 ? allow : earlier.allow,
    failure: failure ?? earlier.failure,
  };
}

function rewritten(
  event: AgentEvent,
  { input, output }: Pick<Verdict, 'input' | 'output'>,
  { codec, reread }: RouteSequence,
): AgentEvent {
  if (event.name === 'tool/before' && input)
    return reread?.(input) ?? { ...event, tool: codec.readTool(event.tool.name, input, event.cwd) };
  if (event.name === 'tool/after' && output !== undefined) return { ...event, tool: { ...event.tool, output } };
  return event;
}
