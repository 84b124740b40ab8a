// `@agent-bundle/runtime/client`: every way to reach a worker.
export { type FollowedWorker, type Follower, followTrace } from './follow-trace.ts';
export { runHookClient } from './hook.ts';
export {
  hostPidField,
  type LoadedPlugin,
  loadPlugin,
  matchingHooks,
  type ModuleData,
  moduleRoot,
  type Raising,
} from './module.ts';
export { type Command, runConnect } from './module-link.ts';
export { waitForWakes } from './wait.ts';
export { type IdleAgent, runWaiter, type Waker } from './waiter.ts';
export { dismiss, logFile, probe, type RecordedWorker, recordedWorkers, settle, stopWorkers } from './workers.ts';
export {
  type EntryKind,
  entryKinds,
  type NoticeStatus,
  noticeStatus,
  revised,
  type Timing,
  type TraceEntry,
} from '../wire/trace.ts';
export { createTraceBuffer } from '../wire/trace-buffer.ts';
