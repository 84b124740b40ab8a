import { anonymous } from '../identity/identity.ts';
import type { Outcome } from './codec.ts';
import { messageOf } from '../platform/log.ts';
import { type Hook, routesOf } from '../manifest/manifest.ts';
import type { Pipeline } from './runner.ts';

/** A payload with this field is a drill, and holds a word that only a sound guard gives back. No host sends it. */
export const drillField = 'agent_bundle_drill';

/** Loads each route of a hook where it would run, and runs none. The answer is always a deny, so nothing can pass as a drill. */
export async function answerDrill(pipeline: Pipeline, hook: Hook, cwd: string, word: string): Promise<Outcome> {
  const { manifest, codec, open } = pipeline;
  const deny = (reason: string): Outcome => ({ decision: { kind: 'deny', reason } });
  const routes = routesOf(manifest, hook);
  if (routes.length === 0) return {};
  const runner = open({ ...anonymous('This is a drill.'), host: codec.name, cwd });
  for (const route of routes.filter(({ commandHooks }) => !commandHooks)) {
    try {
      // With no output to check, this only loads the module.
      await runner.render({ ...route, kind: 'output', providers: [] });
    } catch (error) {
      return deny(`${route.file} does not load: ${messageOf(error)}`);
    }
  }
  return deny(word);
}
