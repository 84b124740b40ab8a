import { isStopEvent } from '../events/rules.ts';
import type { Manifest } from '../manifest/manifest.ts';
import type { HookCall } from './codec.ts';
import type { Memos } from './memos.ts';
import type { Verdict } from './verdict.ts';

const keyOf = (agentKey: string): string => `continued:${agentKey}`;

/** The `Continue` requests that have not yet fired `max` times in a row for this agent. */
export function admitContinues(
  requests: Verdict['continue'],
  call: HookCall,
  agentKey: string,
  memos: Memos,
): Verdict['continue'] {
  const key = keyOf(agentKey);
  const counts = call.continued ? memos.get<Record<string, number>>(key) : {};
  // With no record of a turn that the host says was continued, assume that each route has had one go.
  const countOf = (route: string): number => (counts ? (counts[route] ?? 0) : 1);
  const admitted = requests.filter(({ route, max }) => countOf(route) < max);
  const fired = requests.map((request) => [request.route, countOf(request.route) + Number(admitted.includes(request))]);
  memos.set(key, { ...counts, ...Object.fromEntries(fired) });
  return admitted;
}

/** Command hooks may keep an agent at work for as long as it uses tools, so each call starts their count again. */
export function noteWork({ events }: Manifest, agentKey: string, memos: Memos): void {
  const routes = events.filter(({ event, commandHooks }) => commandHooks && isStopEvent(event));
  const counts = routes.length > 0 ? memos.get<Record<string, number>>(keyOf(agentKey)) : undefined;
  if (!routes.some(({ file }) => counts?.[file])) return;
  memos.set(keyOf(agentKey), { ...counts, ...Object.fromEntries(routes.map(({ file }) => [file, 0])) });
}
