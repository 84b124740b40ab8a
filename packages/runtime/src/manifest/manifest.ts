import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EventName } from '../events/types.ts';
import type { CliUsage } from './cli.ts';
import type { Description, ResourceDescription, ToolDescription } from './descriptions.ts';
import { cachedByVersion } from '../platform/file-version.ts';
import type { Setting } from './settings.ts';
import type { StateDefinition } from '../store/state/definition.ts';

/** The files that are the same in every target's artifact, by their path in it. */
export const runtimeFiles = {
  manifest: 'runtime/manifest.json',
  client: 'runtime/client.cjs',
  connect: 'runtime/connect.cjs',
  dispatcher: 'runtime/dispatcher.cjs',
  renderer: 'runtime/renderer.cjs',
  mcp: 'runtime/mcp.cjs',
  mcpLauncher: 'launcher/server.cjs',
  /** Only a project that has CLI routes has these two. */
  cli: 'runtime/cli.cjs',
  cliLauncher: 'launcher/cli.cjs',
  /** Only a project that has command hooks has it. */
  commandHooks: 'runtime/command-hooks.cjs',
  /** Only a project that wakes agents has these two. */
  wakes: 'runtime/wakes.cjs',
  waiter: 'runtime/waiter.cjs',
  /** Only a project that asks the person has it. */
  forms: 'runtime/forms.cjs',
  /** Only a project that has services has it. */
  serviceKeeper: 'runtime/service-keeper.cjs',
  /** Only a project whose `paths` select shell calls has it. */
  shellFiles: 'runtime/shell-files.cjs',
  /** A folder, which only a project that uses better-sqlite3 has. */
  betterSqlite: 'runtime/better-sqlite3',
} as const;

export interface Route {
  /** Its source file, relative to the project, which is also its id. */
  file: string;
  /** Seconds. */
  timeout: number;
  /** Absent for all of them. */
  providers?: string[];
  /** What it is rendered as, if not an event route or a tool. `output` only checks the value that a tool gave. */
  kind?: 'resource' | 'prompt' | 'output';
}

export interface Pattern {
  /** As the author wrote it. */
  text: string;
  /** Regular expressions: one for each word of a command, or the alternatives for a path. */
  expressions: string[];
}

/** A command in the project's hooks file. */
export interface CommandHook {
  /** The file's name for its event. */
  event: string;
  matcher?: string;
  if?: string;
  command: string;
  /** With these, `command` is a program and no shell reads it. */
  args?: string[];
  shell?: 'bash' | 'powershell';
  /** Seconds. */
  timeout: number;
  /** The event does not wait for it. */
  async?: boolean;
  onFailure?: 'block';
}

export interface EventRoute extends Route {
  event: EventName;
  tools?: string[];
  commands?: Pattern[];
  paths?: Pattern[];
  /** Its `paths` also select shell calls, by the files that they touch. */
  readsShell?: boolean;
  targets: string[];
  onError: 'block' | 'continue';
  rewrites: boolean;
  /** Set on the route that stands for an event's command hooks, and has no module. */
  commandHooks?: {
    hooks: CommandHook[];
    /** The plugin's own. */
    servers: string[];
    /** They may send a stopping agent back to work. */
    continues: boolean;
  };
  /** A `tool/before` route that can only refuse or rewrite the call, and so has no context outside a refusal. */
  decidesOnly?: { askMayHoldContext: boolean };
}

export interface ObjectSchema {
  type: 'object';
  [keyword: string]: unknown;
}

export interface McpRoute extends Route {
  name: string;
}

export interface ToolRoute extends McpRoute, ToolDescription {
  inputSchema: ObjectSchema;
  outputSchema?: ObjectSchema;
}

export interface ResourceRoute extends McpRoute, ResourceDescription {}

export interface PromptRoute extends McpRoute, Description {
  arguments: { name: string; description?: string; required: boolean }[];
}

export interface CliRoute extends Route, CliUsage {}

export interface Server {
  name: string;
  tools: ToolRoute[];
  resources: ResourceRoute[];
  prompts: PromptRoute[];
}

/** One handler in a host's hooks file. */
export interface Hook {
  /** What the host passes to the launcher. */
  id: string;
  event: EventName;
  /** The host's name for the event. */
  nativeEvent: string;
  /** Tool kinds and native names. Absent for every tool. */
  tools?: string[];
  /** Source files, in the order in which they run. */
  routes: string[];
  /** A failure of the launcher itself denies the call. */
  blocks: boolean;
  /** Seconds for all of its routes together. */
  timeout: number;
  /** It only notes who is about to use one of the plugin's own MCP servers. */
  joinsCalls?: boolean;
  /** It only shows the event to the codec's `watch`. */
  watches?: boolean;
  /** It starts a waiter, which wakes the agent later. The host must not wait for it. */
  wakes?: boolean;
}

/** All that the worker, the clients and the MCP server know of a project without running its code. */
export interface Manifest {
  plugin: { name: string; version: string; description: string };
  /** A hash of the code and of the rest of this manifest. */
  build: string;
  events: EventRoute[];
  servers: Server[];
  /** Absent if there are none. */
  cli?: CliRoute[];
  settings: Setting[];
  /** For command hooks: the defaults of the options that a host's own manifest declares, by key. */
  optionDefaults?: Record<string, string>;
  /** By host. */
  hooks: Record<string, Hook[]>;
  /** Hooks deliver notices. */
  notices: boolean;
  /** Some of them may wake an idle agent. */
  wakes?: true | undefined;
  /** A tool may ask the person. */
  elicits?: true | undefined;
  state?: Pick<StateDefinition, 'id' | 'version' | 'lifetime'>;
  /** Its code imports `openDatabase`. */
  database?: true;
  /** Which of these members of the handle its code uses, if any. */
  talks?: ('transcript' | 'model')[];
  /** Its store is in PostgreSQL when the `postgresUrl` setting has a value. */
  postgres?: true;
}

export function readManifest(pluginRoot: string): Manifest {
  return JSON.parse(readFileSync(join(pluginRoot, runtimeFiles.manifest), 'utf8')) as Manifest;
}

/** For a client that lasts a whole session, which may outlast a rebuild or the folder itself. */
export function followManifest(pluginRoot: string): () => Manifest {
  const file = join(pluginRoot, runtimeFiles.manifest);
  let last: Manifest | undefined;
  return cachedByVersion(file, () => (last = last && !existsSync(file) ? last : readManifest(pluginRoot)));
}

const routesByFile = new WeakMap<Manifest, Map<string, EventRoute>>();

export function routesOf(manifest: Manifest, hook: Hook): EventRoute[] {
  if (!routesByFile.has(manifest)) routesByFile.set(manifest, new Map(manifest.events.map((one) => [one.file, one])));
  return hook.routes.map((file) => routesByFile.get(manifest)!.get(file)!);
}

/** Whether the worker runs command hooks for any host. */
export function needsCommandHooks({ events }: Pick<Manifest, 'events'>): boolean {
  return events.some(({ commandHooks, targets }) => commandHooks && targets.length > 0);
}

/** Whether the worker reads shell commands for any route. */
export function needsShellFiles({ events }: Pick<Manifest, 'events'>): boolean {
  return events.some(({ readsShell }) => readsShell);
}

/** Set by a development install, whose manifest changes under a running server. */
export const developmentVariable = 'AGENT_BUNDLE_DEV';
