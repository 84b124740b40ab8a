// `@agent-bundle/runtime/worker`: what the programs of a built plugin are made of.
export { createStorage } from '../request/storage/create.ts';
export { noticesPart } from '../request/storage/notices.ts';
export { sharedPostgres } from '../request/storage/postgres.ts';
export { bundledSqlite } from '../request/storage/sqlite.ts';
export { statePart } from '../request/storage/state.ts';
export { modelPart } from '../request/talk/model.ts';
export type { WorkerStart } from '../wire/worker-start.ts';
export { serveWorker } from './dispatcher/serve.ts';
export { runsAlone } from './renderer/alone.ts';
export { inThisProcess } from './renderer/in-this-process.ts';
export { createErrorDescriber } from './renderer/locate.ts';
export { serveRenderer } from './renderer/serve.ts';
export { elicitPart } from '../request/elicit/elicit.ts';
