export { defineState, type Lifetime, type Migration, type StateDefinition, type StateEvent } from './definition.ts';
export { type Batch, type Driver, type KeyRange, type Query, type Reading, type Row, storeFormat } from '../driver.ts';
export { StateError, type StateErrorCode } from '../errors.ts';
export type { Change, DispatchOptions, Frozen, Revision, StateHandle, StateOf } from './handle.ts';
export { inspectStates, type StoredState } from './inspect.ts';
export { openState } from './kernel.ts';
export type { StateLimits } from './limits.ts';
export { exportStore, importStore, type StoreExport } from '../transfer.ts';
