export type { EventSpec, ToolUse } from '@agent-bundle/hosts';
export type { Caller, HookResult, SimulatedPlugin, ToolResult } from '../simulate/plugin.ts';
export { createProject, type ScratchProject } from './artifact/project.ts';
export { createSandbox, type Sandbox, type SandboxOptions } from './artifact/sandbox.ts';
export { events } from './events.ts';
export * from './host/index.ts';
