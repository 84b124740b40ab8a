export type { DrivenHostName as HostName } from '@agent-bundle/hosts';
export { hostNames } from './drivers.ts';
export { createHostHome, type HomeOptions, type HostHome, type Run, type RunOptions } from './home.ts';
export { runHost, type HostRun, type HostRunOptions } from './run-host.ts';
export type { Transcript } from './script.ts';
export type { AgentRecord, RequestRecord, Step, StepRecord, SubagentStep } from './steps.ts';
