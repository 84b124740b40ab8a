// `@agent-bundle/runtime/store`: what reads and finds stores from outside a request. It loads no database.
export type { Driver } from './driver.ts';
export { beforeGit, ledgerDirectory, repositoryOf, stateDirectory } from './location/directories.ts';
export { recordedStores, recordStore, scratchStoresVariable } from './location/list.ts';
export { sharedStore, type SharedStore } from './location/shared-name.ts';
export { spans } from './notices/records.ts';
export { type Relay, startRelay } from './postgres/scratch-relay.ts';
export { hasPostgres, type ScratchPostgres, startPostgres } from './postgres/scratch-server.ts';
export { decodeHead } from './state/format.ts';
export { stateIds } from './state/inspect.ts';
export { journalReader } from './state/journal-reader.ts';
export { type Commit, type Head, layoutOf } from './state/layout.ts';
export { checkStateVariable } from './state/limits.ts';
export { assertValid } from './state/rules.ts';
