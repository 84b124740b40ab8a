import type { StateEvent, StateShape } from './definition.ts';
import type { InputOf, OutputOf } from './schema.ts';

/** State is shared between requests, so it is handed out deeply frozen. */
export type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** The state of a definition, as `read` gives it. */
export type StateOf<D extends StateShape> = Frozen<OutputOf<D['schema']>>;

export interface Revision<State = unknown> {
  readonly state: State;
  readonly revision: number;
}

/** A committed event. `at` is its writer's clock, in milliseconds since the epoch. */
export type Change<D extends StateShape = StateShape> = StateEvent<D['events']> & {
  readonly revision: number;
  readonly at: number;
};

export interface DispatchOptions {
  /** A repeat with this key commits nothing and gets the first result. With another event it is an error. */
  readonly idempotencyKey?: string;
  /** Commit only if this is still the latest revision. */
  readonly expectedRevision?: number;
}

/**
 * A plugin's durable state, as routes, tools and providers see it.
 *
 * @example
 * const { state } = await agent();
 * const { revision } = await state.dispatch('noted', { text: 'Use pnpm.' });
 * const before = await state.read({ revision: revision - 1 });
 */
export interface StateHandle<D extends StateShape = StateShape> {
  /** The latest state, or the state at a revision that history still holds. */
  read(options?: { readonly revision?: number }): Promise<Revision<StateOf<D>>>;
  /** Commits one event. Once this resolves, the commit survives the death of any process. */
  dispatch<Name extends keyof D['events'] & string>(
    name: Name,
    payload: InputOf<D['events'][Name]>,
    options?: DispatchOptions,
  ): Promise<Revision<StateOf<D>>>;
  /** The commits after a revision, oldest first. */
  changes(after: number): Promise<Change<D>[]>;
  /** Erases all history, from the disk too. The state and its revision stay. */
  compact(): Promise<Revision<StateOf<D>>>;
}
