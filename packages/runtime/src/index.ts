export { agent, useAgent } from './context/current.ts';
export type { Actor, Known, Session, Workspace } from './context/identity.ts';
export type { AgentContext, DeferOptions, Project, ProviderContext, Providers, Settings } from './context/types.ts';
export { findWorkspace } from './context/workspace.ts';
export { Agent } from './document/elements.ts';
export { applyEdits } from './events/edits.ts';
export type { AgentEvent, Edit, EventName, Tool, ToolFile, ToolKind } from './events/types.ts';
export type {
  EventConfig,
  EventProps,
  PromptConfig,
  PromptProps,
  ResourceConfig,
  ResourceProps,
  ToolConfig,
  ToolProps,
} from './routes.ts';
