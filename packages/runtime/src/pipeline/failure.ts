import { describeProblem, orProblem, type ProblemKind } from '../platform/problems.ts';
import type { HookAnswer, HostCodec } from './codec.ts';
import { type Hook, type Manifest, routesOf } from '../manifest/manifest.ts';
import { cut } from './adapt.ts';

export const workerLostCause = describeProblem('worker-lost', 'Its worker stopped, or did not answer in time.');

export interface Failure {
  /** The reason for the model, if the failure denies the call. */
  deny?: string;
  /** For the person. Only this says how to switch the plugin off, since a model might just do it. */
  message: string;
}

/** Applies `onError`. `where` names the routes, and `cause` is one or more sentences. */
export function describeFailure(
  codec: HostCodec,
  plugin: string,
  { where, cause, blocks, kind }: { where: string; cause: string; blocks: boolean; kind?: ProblemKind },
): Failure {
  const summary = `The ${plugin} plugin failed in ${where}: ${cause}`;
  const message = orProblem(kind ?? 'route-failed', summary);
  if (!blocks) return { message };
  return {
    deny: `${summary}\nThis was blocked because it could not be checked.`,
    message: `${message}\nIt blocks what it cannot check. To switch it off: ${codec.disableHint(plugin)}`,
  };
}

/** The answer of a hook whose routes were never reached. If it blocks, it names the routes that asked for that. */
export function failureAnswer(
  codec: HostCodec,
  manifest: Manifest,
  hook: Hook,
  cause: string,
  env?: NodeJS.ProcessEnv,
): HookAnswer {
  const routes = routesOf(manifest, hook).flatMap(({ file, onError }) =>
    !hook.blocks || onError === 'block' ? [file] : [],
  );
  const others = routes.length > 3 ? ` and ${routes.length - 3} more` : '';
  const where = routes.slice(0, 3).join(', ') + others || `its ${hook.event} hook`;
  const { deny, message } = describeFailure(codec, manifest.plugin.name, { where, cause, blocks: hook.blocks });
  const decision = deny === undefined ? undefined : { kind: 'deny' as const, reason: cut(deny) };
  return codec.encode({ decision, message: cut(message) }, { event: hook.event, nativeEvent: hook.nativeEvent, env });
}
