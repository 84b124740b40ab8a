// Loads a project's modules and says what they export. It is a process of its own because their code may do anything.
import { messageOf } from '@agent-bundle/runtime/platform';
import { type App, type Module, routeExports } from '@agent-bundle/runtime/request';
import { createErrorDescriber } from '@agent-bundle/runtime/worker';
import type { z } from 'zod';
import { describeState } from '../compiler/inspect-state.ts';
import type { Inspection, ModuleFacts, ModuleToInspect, SchemaFacts } from '../compiler/inspect.ts';
import { toHostSchema } from '../compiler/json-schema.ts';
import { preloadLibraries, requireFrom } from './preload.ts';

function describeSchema(schema: unknown, io: 'input' | 'output'): SchemaFacts | undefined {
  if (schema === undefined) return undefined;
  if (typeof schema !== 'object' || schema === null || !('_zod' in schema))
    return { error: 'It is not a zod 4 schema.' };
  try {
    return { json: toHostSchema(schema as z.ZodType, io) };
  } catch (error) {
    return { error: `${messageOf(error)}.` };
  }
}

function describeModule(loaded: Module): ModuleFacts {
  const { default: route, config, inputSchema, outputSchema, argsSchema, ...others } = routeExports(loaded);
  const plain = JSON.stringify({ config }, (_key, value: unknown) =>
    ['function', 'bigint'].includes(typeof value) || value instanceof RegExp ? `[${value?.constructor.name}]` : value,
  );
  return {
    ...(JSON.parse(plain) as { config?: unknown }),
    defaultType: typeof route,
    inputSchema: describeSchema(inputSchema, 'input'),
    outputSchema: describeSchema(outputSchema, 'output'),
    argsSchema: describeSchema(argsSchema, 'input'),
    otherObjects: Object.entries(others).flatMap(([name, value]) =>
      typeof value === 'object' && value ? [{ name, keys: '~standard' in value ? undefined : Object.keys(value) }] : [],
    ),
  };
}

const bundle = process.argv[2]!;
const forgetIfChanged = preloadLibraries(bundle);

process.once('message', async (modules: ModuleToInspect[]) => {
  forgetIfChanged();
  const describeError = createErrorDescriber(bundle);
  // The stack still holds the line that called `process.exit`.
  process.on('exit', () => {
    const error = describeError(new Error('It ended the process while it loaded.'));
    if (process.connected) process.send!({ error, hasExited: true } satisfies Inspection);
  });
  for (const { file, key, service, isState } of modules) {
    let inspection: Inspection;
    // After a compile error the bundle's entry may throw too, which must not pass for a module that exits.
    try {
      const { app } = requireFrom(bundle)(bundle) as { app: App };
      const loaders = service ? app.services!.loaders : key === undefined ? app.routes : app.providers;
      const loaded = await (isState ? app.state! : loaders[service ?? key ?? file]!)();
      inspection = isState ? { state: await describeState(loaded.default) } : describeModule(loaded);
    } catch (error) {
      inspection = { error: describeError(error) };
    }
    await new Promise((resolve) => process.send!(inspection, resolve));
  }
});
process.on('disconnect', () => process.exit());
