// `@agent-bundle/runtime/pipeline`: from a host's payload to its answer, with no process of its own.
export { answerCall } from './call.ts';
export { findCaller, noteCaller, noteDenial } from './caller.ts';
export { type OpenRequest, timeRequest } from './deadlines.ts';
export { drillField } from './drill.ts';
export { failureAnswer, nameRoutes, workerLostCause } from './failure.ts';
export { answerHook } from './hook.ts';
export type { HookRecord } from './record.ts';
export type { Pipeline } from './runner.ts';
export { waiterField, type WakeAnswer } from './wake-check.ts';
export { wakes } from './wakes.ts';
