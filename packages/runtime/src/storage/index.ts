export { ledgerDirectory, stateDirectory, type Whereabouts } from './location.ts';
export { createStorage, type StorageOptions } from './mount.ts';
export { noticesPart } from './notices.ts';
export { sharedPostgres } from './shared/postgres.ts';
export { bundledSqlite } from './sqlite.ts';
export { checkStateVariable, statePart } from './state.ts';
