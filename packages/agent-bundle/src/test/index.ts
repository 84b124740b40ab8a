export type { EventSpec, ToolUse } from '@agent-bundle/hosts';
export { type Relay, startRelay } from '@agent-bundle/runtime/store';
export { hasPostgres, type ScratchPostgres, startPostgres } from '@agent-bundle/runtime/store';
export type { Caller, HookResult, SimulatedPlugin } from '../simulate/plugin.ts';
export type { ToolResult } from '../simulate/scene.ts';
export { createProject, type ScratchProject } from './artifact/project.ts';
export { createSandbox, type Sandbox, type SandboxOptions } from './artifact/sandbox.ts';
export { events } from './events.ts';
export * from './host/index.ts';
export {
  type EventResult,
  type LoadedPlugin,
  type LoadOptions,
  loadPlugin,
  type LocalCaller,
  type McpCaller,
} from './in-process/load.ts';
