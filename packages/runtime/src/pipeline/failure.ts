import { describeProblem, orProblem, type ProblemKind } from '../platform/problems.ts';
import type { HookAnswer, HostCodec, Outcome } from './codec.ts';
import { type Hook, type Manifest, routesOf } from '../manifest/manifest.ts';
import { cut } from './adapt.ts';

export const workerLostCause = describeProblem('worker-lost', 'Its worker stopped, or did not answer in time.');

export interface Failure {
  /** The reason for the model, if the failure denies the call. */
  deny?: string;
  /** For the person. Only this says how to switch the plugin off, since a model might just do it. */
  message: string;
}

interface Mishap {
  /** Names the routes. */
  where: string;
  /** One or more sentences. */
  cause: string;
  blocks: boolean;
  kind?: ProblemKind;
}

/** Applies `onError`. */
export function describeFailure(
  codec: Pick<HostCodec, 'disableHint'>,
  plugin: string,
  { where, cause, blocks, kind }: Mishap,
): Failure {
  const summary = `The ${plugin} plugin failed in ${where}: ${cause}`;
  const message = orProblem(kind ?? 'route-failed', summary);
  if (!blocks) return { message };
  return {
    deny: `${summary}\nThis was blocked because it could not be checked.`,
    message: `${message}\nIt blocks what it cannot check. To switch it off: ${codec.disableHint(plugin)}`,
  };
}

/** Names the routes of a hook that reached none. If it blocks, they are those that asked for that. */
export function nameRoutes(manifest: Manifest, hook: Hook): string {
  const routes = routesOf(manifest, hook).flatMap(({ file, onError }) =>
    !hook.blocks || onError === 'block' ? [file] : [],
  );
  const others = routes.length > 3 ? ` and ${routes.length - 3} more` : '';
  return routes.slice(0, 3).join(', ') + others || `its ${hook.event} hook`;
}

export function failureOutcome(codec: Pick<HostCodec, 'disableHint'>, plugin: string, mishap: Mishap): Outcome {
  const { deny, message } = describeFailure(codec, plugin, mishap);
  return { ...(deny !== undefined && { decision: { kind: 'deny', reason: cut(deny) } }), message: cut(message) };
}

/** The answer of a hook whose routes were never reached. */
export function failureAnswer(
  codec: HostCodec,
  manifest: Manifest,
  hook: Hook,
  cause: string,
  env?: NodeJS.ProcessEnv,
): HookAnswer {
  const { event, nativeEvent, blocks } = hook;
  const outcome = failureOutcome(codec, manifest.plugin.name, { where: nameRoutes(manifest, hook), cause, blocks });
  return codec.encode(outcome, { event, nativeEvent, env });
}
