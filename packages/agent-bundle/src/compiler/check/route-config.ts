import { defaultTimeoutSeconds, type Route } from '@agent-bundle/runtime/host';
import { z } from 'zod';
import type { CheckContext } from './context.ts';
import { checkExportNames } from './export-names.ts';
import { knownProviders } from './providers.ts';
import { checkFields } from './values.ts';

export const maxTimeoutSeconds = 3600;

const commonShape = {
  timeout: z
    .number(`Give seconds, above 0 and at most ${maxTimeoutSeconds}.`)
    .positive()
    .max(maxTimeoutSeconds)
    .optional(),
  providers: z
    .array(z.string('Give a provider key.'), 'List provider keys, or leave it out for all of them.')
    .optional(),
};

/** Reads a route's `config`: the options that every route has, and those of `shape`. */
export function readRouteConfig<Shape extends Record<string, z.ZodType>>(
  context: CheckContext,
  file: string,
  shape: Shape,
): { route: Route; options: Partial<z.output<z.ZodObject<Shape>>> } {
  const { modules, report } = context;
  checkExportNames(context, file, ['config'], Object.keys({ ...commonShape, ...shape }));
  const module = modules.get(file);
  const { fields, problems } = checkFields({ ...commonShape, ...shape }, module?.config ?? {}, 'config');
  if (module) for (const problem of problems) report('route-config-invalid', { file, ...problem });

  const {
    timeout = defaultTimeoutSeconds,
    providers,
    ...options
  } = fields as z.output<z.ZodObject<typeof commonShape>>;
  knownProviders(context, file, providers ?? []);
  return { route: { file, timeout, providers }, options: options as Partial<z.output<z.ZodObject<Shape>>> };
}
