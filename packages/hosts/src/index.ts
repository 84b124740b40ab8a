import { claude } from './claude/plugin.ts';
import { codex } from './codex/plugin.ts';
import { gemini } from './gemini/plugin.ts';
import type { Host } from './host.ts';
import { portable } from './portable/plugin.ts';

export { claudeSkillFields } from './claude/content.ts';
export { writePatch } from './codex/patch-writer.ts';
export { hostPidVariable } from './common/host-pid.ts';
export { shellWord } from './common/shell-word.ts';
export type { AgentPart, ContentWriter, DeclaredServer, MarkdownPart, SkillPart, Placement } from './content.ts';
export type { EventSpec, Launch, Raised, Scene, Simulator, ToolUse } from './simulator.ts';
export type { Command, Host, PluginPlan } from './host.ts';
export type { Files } from './content.ts';
export type {
  HostProgram,
  Installation,
  Installer,
  MarketplaceFormat,
  ProgramOptions,
  SwitchedOff,
} from './installer.ts';
export { installers } from './installers.ts';

export const hosts = { claude, codex, gemini, portable } satisfies Record<string, Host>;

export type HostName = keyof typeof hosts;

export const hostNames = Object.keys(hosts) as HostName[];

export function hasHooks(host: HostName): boolean {
  return Object.keys(hosts[host].codec.capabilities.events).length > 0;
}
