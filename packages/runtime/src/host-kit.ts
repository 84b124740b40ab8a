// `@agent-bundle/runtime/host`: what a host's adapter builds on.
export {
  actorId,
  anonymous,
  type Identity,
  type Known,
  known,
  rootIdentity,
  subagentIdentity,
  unavailable,
} from './context/identity.ts';
export { asidePrefix } from './client/aside.ts';
export { joinParagraphs } from './document/nodes.ts';
export { followLinks } from './events/links.ts';
export * from './events/rules.ts';
export * from './events/types.ts';
export { fileVersion } from './file-version.ts';
export type * from './host.ts';
export * from './limits.ts';
export * from './manifest.ts';
export { type Memos, memoryMemos } from './memos.ts';
export type { Setting, SettingConfig } from './settings.ts';
export { storeVariables, userVariables } from './user-variables.ts';
export { hostPidVariable } from './wire/exchange.ts';
