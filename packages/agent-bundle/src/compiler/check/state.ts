import { isDeepStrictEqual } from 'node:util';
import type { Mistake } from '../diagnostics.ts';
import type { DefinedState } from '../inspect-state.ts';
import { findNarrowing } from '../schema-change.ts';
import { readStateLock, type StateLock, stateLockFile } from '../state-lock.ts';
import type { CheckContext } from './context.ts';

export function checkState({ sources: { state: file }, modules, report }: CheckContext): DefinedState | undefined {
  const facts = file === undefined ? undefined : modules.get(file)?.state;
  return facts && 'cause' in facts ? void report('state-invalid', { file: file!, ...facts }) : facts;
}

/** Checks that this build opens what earlier ones stored. Gives the new lock, unless the old one will do. */
export function checkStateChange(
  { project, sources, report }: CheckContext,
  state: DefinedState,
): StateLock | undefined {
  const lock = readStateLock(project.root);
  if (lock instanceof Error) {
    const fix = 'Restore it from version control. If you delete it, the next build records the state as it is now.';
    return void report('migration-missing', { file: stateLockFile, cause: `It cannot be read: ${lock.message}.`, fix });
  }
  const problem =
    lock && (findRenaming(lock, state) ?? findMissingStep(lock, state) ?? findStricterSchema(lock, state));
  if (problem) {
    const fix = `${problem.fix} If no user has state that must be kept, delete ${stateLockFile} instead.`;
    return void report('migration-missing', { file: sources.state!, cause: problem.cause, fix });
  }
  const next = nextLock(lock?.version === state.version ? lock : undefined, state);
  return isDeepStrictEqual(next, lock) ? undefined : next;
}

function findRenaming(lock: StateLock, state: DefinedState): Mistake | undefined {
  const changed = (['id', 'lifetime'] as const).filter((field) => lock[field] !== state[field]);
  const former = { ...state, ...state.formerly };
  if (changed.length === 0 || (former.id === lock.id && former.lifetime === lock.lifetime)) return undefined;
  const fields = changed.map((field) => `${field}: '${lock[field]}'`).join(', ');
  return {
    cause: `Earlier builds had ${fields}, so their users would start from nothing.`,
    fix: `Add formerly: { ${fields} }, which carries their state over.`,
  };
}

function findMissingStep(lock: StateLock, { version, steps }: DefinedState): Mistake | undefined {
  if (version < lock.version) {
    return {
      cause: `Earlier builds stored version ${lock.version}, which version ${version} may not write.`,
      fix: `Keep version ${lock.version}, or raise it.`,
    };
  }
  let step = lock.version + 1;
  while (steps.includes(step)) step++;
  if (step > version) return undefined;
  return {
    cause: `Earlier builds stored version ${lock.version}, and there is no migrations[${step}].`,
    fix: `Add migrations: { ${step}: (old) => … }.`,
  };
}

function findStricterSchema(lock: StateLock, { version, schema, refusal }: DefinedState): Mistake | undefined {
  if (version !== lock.version) return undefined;
  const narrowing = schema && lock.schemas.map((old) => findNarrowing(old, schema)).findLast(Boolean);
  const reason = narrowing ?? (refusal && `it refuses their initial state (${refusal})`);
  if (!reason) return undefined;
  return {
    cause: `The schema no longer fits what earlier builds stored as version ${version}: ${reason}.`,
    fix: `Set version: ${version + 1}, and add migrations: { ${version + 1}: (old) => … }.`,
  };
}

function nextLock(lock: StateLock | undefined, { id, version, lifetime, initial, schema }: DefinedState): StateLock {
  const earlier = lock?.schemas ?? [];
  const schemas = schema
    ? [...earlier.filter((old) => findNarrowing(old, schema, { dropped: true })), schema]
    : earlier;
  return { id, version, lifetime, initial: lock?.initial ?? initial, schemas };
}
