export { defineState, type Lifetime, type Migration, type StateDefinition, type StateEvent } from './definition.ts';
export { StateError, type StateErrorCode } from './errors.ts';
export type { Change, DispatchOptions, Frozen, Revision, StateHandle, StateOf } from './handle.ts';
