import type { Command, ModuleData, Waker } from '@agent-bundle/runtime/client';
import type { Capabilities, Hook, HostCodec, Manifest, Setting, TranscriptReader } from '@agent-bundle/runtime/host';
import type { ToolTable } from './common/tools.ts';
import type { ContentWriter, Files, LanguageServer } from './content.ts';
import type { HostDriver } from './driver.ts';
import type { Headless } from './headless.ts';
import type { Installer } from './installer.ts';
import type { Simulator } from './simulator.ts';

export type { Command, Waker };

/** Where to learn more of a plugin. Manifests and `package.json` have the same names for these. */
export interface About {
  homepage?: string;
  repository?: string;
  license?: string;
  keywords?: string[];
}

/** What a host's files are written from. */
export interface PluginPlan {
  manifest: Manifest;
  author: string;
  about: About;
  /** This host's hooks. */
  hooks: Hook[];
  /** The entries of the servers that the config declares, by name. */
  declaredServers: [name: string, entry: object][];
  /** Empty unless the host has the feature `lspServers`. The plugin's folder is its `serverSyntax.root`. */
  languageServers: [name: string, server: LanguageServer][];
  hookCommand(hook: Hook): Command;
  /** The Node client of a hook, for Windows' own shells. */
  clientCommand(hook: Hook): Command;
  /** It starts `node`, because a server's entry has no shell that could choose by system. */
  serverCommand(server: string): Command;
  /** For a host that has a `module`: its bundled code, and what `moduleFile` writes beside it. */
  module?: { code: string; data: Pick<ModuleData, 'host' | 'connect' | 'connectWithoutBash' | 'disableHint'> };
}

/** How a host's plugin folder is laid out. */
export interface PluginFormat {
  /** The manifest, hooks, MCP and marketplace files. */
  files(plan: PluginPlan): Files;
  content: ContentWriter;
  /** The JSON file in which a plugin gives its `name`. */
  manifestFile?: string;
  /** The name under which the model sees one of a plugin's tools. */
  mcpToolName(plugin: string, server: string, tool: string): string;
  maxMcpToolNameLength: number;
  /** The plugin names that the host keeps for its maker, and the words in them that are at fault. */
  reserved?: { includes(plugin: string): boolean; words: RegExp };
  /** The variables that may hold a setting, in order. Absent if the host has no settings of its own. */
  settingSources?(setting: Setting): string[];
}

/** Reads a host's payloads and writes its answers. */
export type Codec = Omit<HostCodec, 'name' | 'capabilities'>;

export interface HostDefinition {
  /** In kebab-case. It names the target, its folder in `artifact/`, and its own events. */
  name: string;
  /** As people call it. */
  title: string;
  /** Why no test has run the real host, as a sentence. Every command that names the host then says so. */
  neverRun?: string;
  capabilities: Capabilities;
  tools: ToolTable;
  codec: Codec;
  /** Asks the host's model one question, through the command that has the host's name. */
  ask?: Headless;
  /** Reads an agent's conversation. */
  transcript?: TranscriptReader;
  /** Has an idle agent start a turn. A host that declares `features.wake` needs it, unless it has a `module`. */
  wake?: Waker;
  /**
   * The module that exports `capabilities`, `codec` and any `ask`, `transcript` or `wake`, as a config would import it.
   * It is bundled into plugins, so it imports nothing that only a build or a test needs.
   */
  runtime: string;
  /**
   * For a host that loads plugins into its own process, and starts no command for a hook. It is named like `runtime`,
   * and default-exports a function from a `LoadedPlugin` to what the host expects a plugin's file to export.
   */
  module?: string;
  plugin: PluginFormat;
  simulator: Simulator;
  /** For `install`, `uninstall` and `doctor`. */
  installer?: Installer;
  /** For `runHost`. */
  driver?: HostDriver;
  /** Its events that no route may take, each with the reason. */
  refusedEvents?: Record<string, string>;
}

export interface Host extends HostDefinition {
  codec: HostCodec;
}

/**
 * Makes a host, for `targets` in a project's config. The build checks its fields.
 *
 * @example
 * export const toy = defineHost({ name: 'toy', title: 'Toy', capabilities, tools, codec, runtime, plugin, simulator });
 */
export function defineHost<Definition extends HostDefinition>(definition: Definition): Definition & Host {
  const { name, capabilities, codec } = definition;
  return { ...definition, codec: { ...codec, name, capabilities } };
}

/** What to tell a person who meets a host that no test has run. */
export function neverRunNote({ title, neverRun }: Host): string | undefined {
  return neverRun && `${title} was never run with agent-bundle. ${neverRun}`;
}

export function hasHooks({ capabilities }: Host): boolean {
  return Object.keys(capabilities.events).length > 0;
}
