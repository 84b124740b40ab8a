import { defaultTimeoutSeconds, type Route } from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { refuser } from '../diagnostics.ts';
import type { CheckContext } from './context.ts';
import { checkExportNames } from './export-names.ts';
import { knownProviders } from './providers.ts';
import { checkFields, type Fields } from './values.ts';

const maxSeconds = 3600;
const providerKey = z.string('Give a provider key.');

const commonShape = {
  timeout: z.number(`Give seconds, above 0 and at most ${maxSeconds}.`).positive().max(maxSeconds).optional(),
  providers: z.array(providerKey, 'List provider keys, or leave it out for all of them.').optional(),
};

/** Reads a route's `config`: the options that every route has, and those of `shape`. */
export function readRouteConfig<Shape extends Record<string, z.ZodType>>(
  context: CheckContext,
  file: string,
  shape: Shape,
): Route & Fields<Shape> {
  const fullShape = { ...commonShape, ...shape };
  checkExportNames(context, file, ['config'], Object.keys(fullShape));
  const module = context.modules.get(file);
  const refuse = refuser(context.report, 'route-config-invalid', file);
  const fields = module && checkFields(fullShape, module.config ?? {}, 'config', refuse);
  const route = { file, timeout: defaultTimeoutSeconds, ...fields } as Route & Fields<Shape>;
  knownProviders(context, file, route.providers ?? []);
  return route;
}
