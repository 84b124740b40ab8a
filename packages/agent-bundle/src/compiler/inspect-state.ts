import type { JsonSchema } from '@agent-bundle/runtime/mcp';
import { messageOf } from '@agent-bundle/runtime/platform';
import { defineState, openState, type StateDefinition, type StateError } from '@agent-bundle/runtime/state';
import { memoryDriver } from '@agent-bundle/runtime/state/memory';
import { assertValid } from '@agent-bundle/runtime/store';
import type { Mistake } from './diagnostics.ts';
import { readStateLock } from './state-lock.ts';

export interface DefinedState extends Pick<StateDefinition, 'id' | 'version' | 'lifetime' | 'formerly'> {
  /** The versions that a migration leads to. */
  steps: number[];
  initial: unknown;
  /** Undefined if its library cannot describe it. */
  schema: JsonSchema | undefined;
  /** Why the schema refuses the initial state that the lock records. */
  refusal: string | undefined;
}

export type StateFacts = DefinedState | Mistake;

/** The Standard JSON Schema interface. */
interface Describable {
  jsonSchema?: { input(options: { target: string; libraryOptions: object }): JsonSchema };
}

/** Tries a project's state definition on an empty store. It runs in the process that loads the project's code. */
export async function describeState(exported: unknown): Promise<StateFacts> {
  if (typeof exported !== 'object' || exported === null) {
    return {
      cause: 'It does not default-export a state definition.',
      fix: "Write `export default defineState({ … })`, or rename the file if it is not the plugin's state.",
    };
  }
  const definition = exported as StateDefinition<object>;
  const { id, version, lifetime, formerly, migrations } = definition;
  let initial: unknown;
  try {
    ({ state: initial } = await openState(defineState(definition), memoryDriver()).read());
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
  const steps = Object.keys(migrations ?? {}).map(Number);
  const lock = readStateLock(process.cwd());
  // This sees what JSON Schema cannot say, such as a refinement, and works with every library.
  const check = lock && !(lock instanceof Error) ? assertValid(definition.schema, lock.initial) : undefined;
  const refusal = await check?.then(() => undefined, messageOf);
  return { id, version, lifetime, formerly, steps, initial, schema: jsonSchemaOf(definition), refusal };
}

function jsonSchemaOf({ schema }: StateDefinition<object>): JsonSchema | undefined {
  try {
    const options = { target: 'draft-2020-12', libraryOptions: { unrepresentable: 'any' } };
    return (schema['~standard'] as Describable).jsonSchema?.input(options);
  } catch {
    return undefined;
  }
}
