import { StateError } from '../errors.ts';
import type { OutputOf, Schema } from './schema.ts';

export const lifetimes = ['workspace-durable', 'user-durable'] as const;

/** Who shares the state: every worktree of one repository, or everything that one user runs. */
export type Lifetime = (typeof lifetimes)[number];

export type EventSchemas = Record<string, Schema>;

/** The union of a definition's events. Checking `name` narrows `payload`. */
export type StateEvent<Events extends EventSchemas> = {
  [Name in keyof Events & string]: { readonly name: Name; readonly payload: OutputOf<Events[Name]> };
}[keyof Events & string];

/** Written as a method's type so that an author may annotate the old state, whose schema is gone. */
export type Migration = { migrate(previous: unknown): unknown }['migrate'];

/** The part of a definition that the types of its handle come from. */
export interface StateShape {
  readonly schema: Schema;
  readonly events: EventSchemas;
}

export interface StateDefinition<State = unknown, Events extends EventSchemas = EventSchemas> {
  readonly id: string;
  readonly version: number;
  readonly lifetime: Lifetime;
  /** What `id` or `lifetime` was before it changed. The state stored under those is carried over on first use. */
  readonly formerly?: { readonly id?: string; readonly lifetime?: Lifetime };
  readonly schema: Schema<unknown, State>;
  readonly initial: NoInfer<State>;
  readonly events: Events;
  /** Changes `draft` in place, synchronously. It runs again when another process commits first. */
  reduce(draft: NoInfer<State>, event: StateEvent<NoInfer<Events>>): void;
  /** `migrations[n]` is given the state of version `n - 1` and returns that of version `n`. */
  readonly migrations?: Readonly<Record<number, Migration>>;
}

/**
 * Declares a plugin's durable state. Default-export the result from `src/state.ts`.
 *
 * @example
 * export default defineState({
 *   id: 'notes',
 *   version: 1,
 *   lifetime: 'workspace-durable',
 *   schema: z.object({ notes: z.array(z.string()) }),
 *   initial: { notes: [] },
 *   events: { noted: z.object({ text: z.string() }) },
 *   reduce(draft, event) {
 *     if (event.name === 'noted') draft.notes.push(event.payload.text);
 *   },
 * });
 */
export function defineState<State extends object, Events extends EventSchemas>(
  definition: StateDefinition<State, Events>,
): StateDefinition<State, Events> {
  const mistake = findMistake(definition);
  if (mistake) throw new StateError('invalid-definition', mistake);
  return definition;
}

function findMistake(definition: Partial<StateDefinition> | undefined): string | undefined {
  const { id, version = 0, lifetime, formerly, schema, initial, events, reduce, migrations } = definition ?? {};
  const misnamed = findMisnaming('', id, lifetime);
  if (misnamed) return misnamed;
  if (formerly !== undefined) {
    if (!formerly?.id && !formerly?.lifetime) return '`formerly` must give an `id`, a `lifetime` or both';
    const mistake = findMisnaming('formerly.', formerly.id ?? id, formerly.lifetime ?? lifetime);
    if (mistake) return mistake;
  }
  if (!Number.isSafeInteger(version) || version < 1) return '`version` must be a whole number from 1 up';
  if (!isSchema(schema)) return '`schema` must be a schema, such as z.object({ ... })';
  if (typeof initial !== 'object' || initial === null) return '`initial` must be an object or an array';
  if (typeof events !== 'object' || events === null) return "`events` must map each event's name to a schema";
  for (const [name, payload] of Object.entries(events)) {
    if (!isSchema(payload)) return `\`events.${name}\` must be a schema`;
  }
  if (typeof reduce !== 'function') return '`reduce` must be a function';
  for (const [target, migrate] of Object.entries(migrations ?? {})) {
    if (typeof migrate !== 'function') return `\`migrations[${target}]\` must be a function`;
    if (!(Number(target) >= 2 && Number(target) <= version)) {
      return `\`migrations[${target}]\` would never run: a migration's key is the version it leads to, and \`version\` is ${version}`;
    }
  }
  return undefined;
}

function findMisnaming(within: string, id: unknown, lifetime: Lifetime | undefined): string | undefined {
  if (typeof id !== 'string' || !/^[a-z0-9][\w.-]{0,63}$/i.test(id)) {
    return `\`${within}id\` must be 1 to 64 letters, digits, dots, dashes or underscores`;
  }
  if (lifetime && lifetimes.includes(lifetime)) return undefined;
  return `\`${within}lifetime\` must be '${lifetimes.join("' or '")}'`;
}

function isSchema(value: Schema | undefined): boolean {
  return typeof value?.['~standard']?.validate === 'function';
}
