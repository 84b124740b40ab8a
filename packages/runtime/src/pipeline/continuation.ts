import type { HookCall } from './codec.ts';
import type { Memos } from './memos.ts';
import type { Verdict } from './verdict.ts';

/** The `Continue` requests that have not yet fired `max` times in a row for this agent. */
export function admitContinues(
  requests: Verdict['continue'],
  call: HookCall,
  agentKey: string,
  memos: Memos,
): Verdict['continue'] {
  const key = `continued:${agentKey}`;
  const counts = call.continued ? memos.get<Record<string, number>>(key) : {};
  // With no record of a turn that the host says was continued, assume that each route has had one go.
  const countOf = (route: string): number => (counts ? (counts[route] ?? 0) : 1);
  const admitted = requests.filter(({ route, max }) => countOf(route) < max);
  const fired = requests.map((request) => [request.route, countOf(request.route) + Number(admitted.includes(request))]);
  memos.set(key, { ...counts, ...Object.fromEntries(fired) });
  return admitted;
}
