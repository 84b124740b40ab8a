export { agent, useAgent } from './request/agent.ts';
export type { Actor, Known, Session, Workspace } from './identity/identity.ts';
export type { AgentContext, DeferOptions, Project, ProviderContext, Providers } from './request/context.ts';
export type { ServiceConfig, ServiceContext, ServiceOf, Services } from './request/services.ts';
export type { Message, Usage } from './events/conversation.ts';
export type { AskOptions, Model, Transcript } from './request/talk/seam.ts';
export type { Elicited } from './request/elicit/seam.ts';
export type { Settings } from './manifest/settings.ts';
export { findWorkspace } from './identity/workspace.ts';
export { inWorkspace } from './request/in-workspace.ts';
export { Agent } from './document/elements.ts';
export { applyEdits } from './events/edits.ts';
export type { AgentEvent, Edit, EventName, Tool, ToolFile, ToolKind } from './events/types.ts';
export type {
  CliConfig,
  CliProps,
  EventConfig,
  EventProps,
  PromptConfig,
  PromptProps,
  ResourceConfig,
  ResourceProps,
  ToolConfig,
  ToolProps,
} from './request/route-types.ts';
