import type { Manifest } from '@agent-bundle/runtime/host';
import type { Module } from '@agent-bundle/runtime/internal/renderer/app';
import { defineState, openState, type StateDefinition, type StateError } from '@agent-bundle/runtime/state';
import { memoryDriver } from '@agent-bundle/runtime/state/memory';
import type { Problem } from './diagnostics.ts';
import type { ModuleFacts } from './inspect.ts';

export type StateFacts = NonNullable<Manifest['state']> | Pick<Problem, 'cause' | 'fix'>;

/** Tries a project's state definition on an empty store. It runs in the process that loads the project's code. */
export async function describeState(module: Module): Promise<ModuleFacts> {
  return { defaultType: typeof module.default, state: await tryDefinition(module.default) };
}

async function tryDefinition(exported: unknown): Promise<StateFacts> {
  if (typeof exported !== 'object' || exported === null) {
    return {
      cause: 'It does not default-export a state definition.',
      fix: "Write `export default defineState({ … })`, or rename the file if it is not the plugin's state.",
    };
  }
  const definition = exported as StateDefinition<object>;
  const { id, version, lifetime, migrations } = definition;
  try {
    await openState(defineState(definition), memoryDriver()).read();
  } catch (error) {
    const { problem, remedy } = error as StateError;
    return { cause: `${problem}.`, fix: remedy };
  }
  if (version > 1 && !migrations?.[version]) {
    return {
      cause: `There is no migrations[${version}], so the state that version ${version - 1} stored could not be read.`,
      fix: `Add migrations: { ${version}: (old) => … }.`,
    };
  }
  return { id, version, lifetime };
}
