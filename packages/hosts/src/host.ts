import type { Hook, HostCodec, Manifest, Setting } from '@agent-bundle/runtime/host';
import type { ContentWriter, Files } from './content.ts';
import type { Simulator } from './simulator.ts';

/** A process for a host to start: `program …flags <plugin folder>/file …args`. */
export interface Command {
  program: string;
  flags: string[];
  file: string;
  args: string[];
}

/** What a host's files are written from. */
export interface PluginPlan {
  manifest: Manifest;
  author: string;
  /** This host's hooks. */
  hooks: Hook[];
  /** The entries of the servers that the config declares, by name. */
  declaredServers: [name: string, entry: object][];
  hookCommand(hook: Hook): Command;
  /** The Node client of a hook, for a machine whose shell is PowerShell. */
  clientCommand(hook: Hook): Command;
  serverCommand(server: string): Command;
}

/** The build-time half of a host. A new host is one folder that exports this, and a line in each registry. */
export interface Host {
  /** As people call it. */
  title: string;
  codec: HostCodec;
  simulator: Simulator;
  content: ContentWriter;
  /** The host's own tools, by name. */
  toolNames: readonly string[];
  /** Its events that no route may take, each with the reason. */
  refusedEvents?: Record<string, string>;
  /** Whether it keeps this name for its maker's own plugins. */
  reservesName?(plugin: string): boolean;
  /** The name under which the model sees one of a plugin's tools. */
  mcpToolName(plugin: string, server: string, tool: string): string;
  maxMcpToolNameLength: number;
  /** The variables that may hold a setting, in order. Absent if the host has no settings of its own. */
  settingSources?(setting: Setting): string[];
  /** The manifest, hooks, MCP and marketplace files. */
  files(plan: PluginPlan): Files;
}
