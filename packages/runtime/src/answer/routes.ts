import { selectsEvent, toolOf } from '../events/rules.ts';
import type { AgentEvent } from '../events/types.ts';
import type { HostCodec } from '../host.ts';
import { log, messageOf } from '../log.ts';
import type { EventRoute } from '../manifest.ts';
import type { Account } from './account.ts';
import { describeFailure } from './failure.ts';
import { matchesPatterns } from './patterns.ts';
import type { RouteRunner } from './runner.ts';
import { addDocument, emptyVerdict, type Verdict } from './verdict.ts';

export interface RouteSequence {
  plugin: string;
  codec: HostCodec;
  routes: EventRoute[];
  runner: RouteRunner;
  account?: Account;
}

/** Runs an event's routes in order. Each sees the call as those before it left it, and a `Deny` ends the run. */
export async function runRoutes(first: AgentEvent, sequence: RouteSequence): Promise<Verdict> {
  const { plugin, codec, routes, runner, account } = sequence;
  const verdict = emptyVerdict();
  let event = first;
  for (const route of routes) {
    if (!selectsEvent(route.tools, event) || !matchesPatterns(route, toolOf(event))) continue;
    const { input, output } = verdict;
    const started = performance.now();
    try {
      addDocument(verdict, route, await runner.render(route), toolOf(event)?.input);
    } catch (error) {
      const cause = messageOf(error);
      log(`error ${route.file}: ${cause}`);
      account?.errors.push({ where: route.file, cause });
      const failure = describeFailure(codec, plugin, { where: route.file, cause, blocks: route.onError === 'block' });
      verdict.messages.push(failure.message);
      if (failure.deny) verdict.deny.push(failure.deny);
    }
    account?.routes.push({ file: route.file, ms: performance.now() - started });
    if (verdict.deny.length > 0) break;
    if (verdict.input !== input || verdict.output !== output)
      runner.rewrite((event = rewritten(event, verdict, codec)));
  }
  return verdict;
}

function rewritten(event: AgentEvent, { input, output }: Verdict, codec: HostCodec): AgentEvent {
  if (event.name === 'tool/before' && input)
    return { ...event, tool: codec.readTool(event.tool.name, input, event.cwd) };
  if (event.name === 'tool/after' && output !== undefined) return { ...event, tool: { ...event.tool, output } };
  return event;
}
