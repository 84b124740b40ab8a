// `@agent-bundle/runtime/host`: what a host and the compiler build on.
export type * from './events/conversation.ts';
export { applyEdits } from './events/edits.ts';
export { alternativesOf, globMatcher, tooManyParts, wildcard } from './events/globs.ts';
export { joinParagraphs, maxContextLength } from './document/nodes.ts';
export { defaultOnError, isRootEvent, isStopEvent, isToolEvent, takesDecision } from './events/rules.ts';
export {
  type AgentEvent,
  type Edit,
  type EventName,
  eventNames,
  type Search,
  type Tool,
  type ToolFile,
  type ToolKind,
  toolKinds,
  type ToolResult,
} from './events/types.ts';
export { callersVariable, everyCaller } from './identity/callers.ts';
export {
  actorId,
  anonymous,
  type Identity,
  known,
  type Known,
  rootIdentity,
  subagentIdentity,
  unavailable,
} from './identity/identity.ts';
export { findWorkspace } from './identity/workspace.ts';
export type { CliField } from './manifest/cli.ts';
export { defaultTimeoutSeconds, handshakeSeconds, nestedDeadlines } from './manifest/limits.ts';
export {
  type CliRoute,
  type CommandHook,
  developmentVariable,
  type EventRoute,
  followManifest,
  type Hook,
  type Manifest,
  needsCommandHooks,
  needsShellFiles,
  type ObjectSchema,
  type Pattern,
  type PromptRoute,
  readManifest,
  type ResourceRoute,
  type Route,
  routesOf,
  runtimeFiles,
  type Server,
  type ToolRoute,
} from './manifest/manifest.ts';
export { type PostgresSettings, postgresSettings } from './manifest/postgres-settings.ts';
export { secretVariables, type Setting, type SettingConfig, settingsReader, settingText } from './manifest/settings.ts';
export { findMisfit, type ValueType } from './manifest/setting-values.ts';
export { storeVariables, userVariables } from './manifest/user-variables.ts';
export type {
  AnswerTarget,
  Capabilities,
  Decision,
  EventSupport,
  HookAnswer,
  HookCall,
  HostCodec,
  HostCodecs,
  Join,
  McpCaller,
  McpRequest,
  NarrowSupport,
  Outcome,
  Skip,
} from './pipeline/codec.ts';
export type { CommandCall, CommandPlace, RunCommands } from './pipeline/commands.ts';
export {
  type FeatureName,
  featureNames,
  type Features,
  type FeatureSupport,
  whyUnsupported,
} from './pipeline/features.ts';
export { emptyVerdict, joinVerdicts, type Verdict } from './pipeline/verdict.ts';
export type { McpLimits } from './pipeline/mcp-limits.ts';
export { type Memos, memoryMemos } from './pipeline/memos.ts';
export { isWakePrompt } from './pipeline/wake-check.ts';
export { asidePrefix } from './platform/aside.ts';
export { fileVersion } from './platform/file-version.ts';
export { createPaths, localPaths, type Paths } from './platform/paths/paths.ts';
export * from './request/talk/script.ts';
export { transcriptPart } from './request/talk/transcript.ts';
export { readProjectFile } from './request/project-file.ts';
export { projectSettings } from './request/project-settings.ts';
export { hostPidVariable, silenceVariable, waiterHostVariable } from './wire/exchange.ts';
