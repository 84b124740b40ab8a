import { StateError, type StateErrorCode } from '../errors.ts';
import { changedParts } from './changed-parts.ts';
import type { StateDefinition } from './definition.ts';
import { diffDraft } from './diff.ts';
import { openDrafts } from './draft.ts';
import { assertJson, copyJson, deepFreeze, isContainer, type Path } from './json.ts';
import type { StateLimits } from './limits.ts';
import { applyPatches, type Patch } from './patches.ts';
import { parse, type Schema } from './schema.ts';

/** Runs the author's part of a definition, and turns each way it can fail into a typed error. */
export interface Rules {
  initial(): Promise<unknown>;
  /** The validated payload, as plain JSON. */
  payload(name: string, payload: unknown): Promise<unknown>;
  reduce(state: unknown, name: string, payload: unknown): { state: unknown; patches: Patch[] };
  validate(state: unknown, what: string): Promise<void>;
  /** Whether a valid state is still valid, judged by what has changed. `validate` says why not. */
  areChangesValid(before: unknown, after: unknown): Promise<boolean>;
  migrate(state: unknown, from: number): Promise<unknown>;
}

export function rulesOf(definition: StateDefinition, limits: StateLimits, location: string): Rules {
  const { id, version, schema, events, migrations } = definition;
  const failure = (code: StateErrorCode, problem: string, cause?: unknown): StateError =>
    new StateError(code, problem, { location, cause });

  async function toState(state: unknown): Promise<unknown> {
    return deepFreeze(copyJson(await parse(schema, state)));
  }

  async function payload(name: string, given: unknown): Promise<unknown> {
    const payloadSchema = Object.hasOwn(events, name) ? events[name] : undefined;
    if (!payloadSchema) {
      throw failure('invalid-payload', `State "${id}" has no event "${name}", only ${Object.keys(events).join(', ')}`);
    }
    let parsed: unknown;
    try {
      parsed = await parse(payloadSchema, given);
      if (parsed === undefined) return undefined;
      assertJson(parsed);
    } catch (cause) {
      throw failure('invalid-payload', `The payload of "${name}" is invalid`, cause);
    }
    const text = JSON.stringify(parsed);
    if (Buffer.byteLength(text) <= limits.payloadBytes) return JSON.parse(text);
    throw failure('too-large', `The payload of "${name}" is over the limit of ${limits.payloadBytes} bytes`);
  }

  function reduce(state: unknown, name: string, given: unknown): ReturnType<Rules['reduce']> {
    try {
      const drafts = openDrafts(state as object);
      // A copy, because a reducer may change what it puts in the draft, and may run again.
      const returned: unknown = definition.reduce(drafts.root, { name, payload: structuredClone(given) });
      if (returned instanceof Promise) {
        returned.catch(() => {});
        throw new TypeError('it must be synchronous');
      }
      const patches = diffDraft(state as object, drafts);
      if (patches.length === 0 && !drafts.find(returned) && isSameKind(returned, state)) {
        throw new TypeError('it must change its draft, not return a new state');
      }
      // Built from the patches, not taken from the draft, so that it is exactly what other processes will see.
      return { state: applyPatches(state, patches), patches };
    } catch (cause) {
      throw failure('reducer-failed', `The reducer of "${id}" failed on "${name}"`, cause);
    }
  }

  async function validate(state: unknown, what: string): Promise<void> {
    try {
      await assertValid(schema, state);
    } catch (cause) {
      throw failure('invalid-state', `${what} does not fit the schema of "${id}"`, cause);
    }
  }

  async function areChangesValid(before: unknown, after: unknown): Promise<boolean> {
    try {
      for (const part of changedParts(schema, before, after)) await assertValid(...part);
      return true;
    } catch {
      return false;
    }
  }

  async function migrate(state: unknown, from: number): Promise<unknown> {
    let current = structuredClone(state);
    try {
      for (let target = from + 1; target <= version; target++) {
        const step = migrations?.[target];
        if (!step) throw new TypeError(`there is no migrations[${target}]`);
        current = await step(current);
      }
      return await toState(current);
    } catch (cause) {
      throw failure('migration-failed', `State "${id}" could not go from version ${from} to ${version}`, cause);
    }
  }

  return {
    initial: () =>
      toState(definition.initial).catch((cause: unknown) => {
        throw failure('invalid-definition', `The initial state of "${id}" is invalid`, cause);
      }),
    payload,
    reduce,
    validate,
    areChangesValid,
    migrate,
  };
}

/** Tells a returned state from the chance value of an arrow function such as `draft => draft.items.pop()`. */
function isSameKind(returned: unknown, state: unknown): boolean {
  if (!isContainer(returned) || !isContainer(state)) return false;
  return Array.isArray(state) ? Array.isArray(returned) : Object.keys(state).every((key) => key in returned);
}

export async function assertValid(schema: Schema, value: unknown): Promise<void> {
  const missing = firstMissing(value, await parse(schema, value));
  if (missing) throw new TypeError(`${missing.join('.')}: missing, and defaults are filled only by a migration`);
}

/** The first place where the schema's output has a value that the state itself lacks. */
function firstMissing(state: unknown, parsed: unknown): Path | undefined {
  if (!isContainer(state) || !isContainer(parsed)) return state === undefined && parsed !== undefined ? [] : undefined;
  for (const key of Object.keys(parsed)) {
    const rest = firstMissing(state[key], parsed[key]);
    if (rest) return [key, ...rest];
  }
  return undefined;
}
