import type { EventSpec, Target } from '@agent-bundle/hosts';
import type {
  AgentContext,
  ProviderContext,
  Providers,
  ServiceContext,
  Services,
  Settings,
} from '@agent-bundle/runtime';
import type { AskedQuestion, Outcome } from '@agent-bundle/runtime/host';
import type { ProgressListener } from '@agent-bundle/runtime/request';
import type { GetPromptResult, ReadResourceResult } from '@modelcontextprotocol/sdk/types.js';
import { findHosts } from '../../built.ts';
import type { CommandResult } from '../../command.ts';
import type { CliOptions } from '../../simulate/cli.ts';
import type { Role, ToolResult } from '../../simulate/scene.ts';
import { createSandbox } from '../artifact/sandbox.ts';
import { registry } from './registry.ts';
import type { WithPerson } from '../../simulate/person.ts';

type Fake<Service> = {
  [Method in keyof Service]?: Service[Method] extends (...args: infer Args) => Promise<infer Result>
    ? (...args: Args) => Result | Promise<Result>
    : never;
};

export interface LoadOptions {
  /** Default: the first of the project's targets. */
  host?: Target;
  /** Where agents act. Default: a scratch git repository. */
  cwd?: string;
  /** Functions to run in place of the project's providers. */
  providers?: { [Key in keyof Providers]?: (context: ProviderContext) => Providers[Key] | Promise<Providers[Key]> };
  /** Functions to start in place of the project's services. Each needs only the methods that the test reaches. */
  services?: {
    [Name in keyof Services]?: (context: ServiceContext) => Fake<Services[Name]> | Promise<Fake<Services[Name]>>;
  };
  /** What the person chose. The project's file in `cwd`, and then the defaults, give the rest. */
  settings?: Partial<Settings>;
  /** The store's time in milliseconds, by which notices expire. */
  clock?: () => number;
}

export interface LocalCaller extends Role {
  host?: Target;
}

export interface McpCaller extends LocalCaller, WithPerson {
  onProgress?: ProgressListener;
}

/** What the host would do. */
export interface EventResult extends Outcome {
  /** The routes that ran, in order. */
  routes: string[];
  /** One line for each that failed. Its `onError` has already shaped the rest. */
  errors: string[];
}

/** A project's routes in this process. Each method resolves once the work that it deferred is done too. */
export interface LoadedPlugin {
  cwd: string;
  fire(event: EventSpec, caller?: LocalCaller): Promise<EventResult>;
  /** Plays the wake of an agent whose last event was `stop`. Resolves to the answer to its prompt, or to undefined if it rests. */
  wake(caller?: LocalCaller): Promise<EventResult | undefined>;
  /** Calls `<server>/<tool>`. No event route runs. */
  call(tool: `${string}/${string}`, input?: Record<string, unknown>, caller?: McpCaller): Promise<ToolResult>;
  /** Reads one of a server's resources. Like a client, it rejects if the route fails. */
  resource(server: string, uri: string, caller?: McpCaller): Promise<ReadResourceResult & { text: string }>;
  /** Gets the prompt `<server>/<name>`. Like a client, it rejects if the route fails. */
  prompt(
    prompt: `${string}/${string}`,
    args?: Record<string, string>,
    caller?: McpCaller,
  ): Promise<GetPromptResult & { text: string }>;
  /** Runs a command line, given as the words after `bin/<plugin>`. */
  cli(args: string[], options?: CliOptions & Pick<LocalCaller, 'host' | 'answers'>): Promise<CommandResult>;
  /** What routes have asked with `model.ask`, in order. */
  questions(): AskedQuestion[];
  /** Runs `task` as an agent, to set up or read state and notices. */
  as<T>(caller: LocalCaller, task: (context: AgentContext) => T): Promise<Awaited<T>>;
}

/**
 * The first level of the test kit. It proves what the routes decide, through the dispatch code of a built plugin,
 * with an empty store in memory. It proves nothing of the bundle, the launcher or the worker.
 *
 * @example
 * const plugin = await loadPlugin({ providers: { branch: () => 'main' } });
 * const { decision } = await plugin.fire(events.toolBefore({ shell: 'git push --force' }));
 */
export async function loadPlugin(options: LoadOptions = {}): Promise<LoadedPlugin> {
  if (!registry.loadProject) {
    throw new Error(
      "loadPlugin() needs the preset. Put this in rstest.config.ts: export { default } from 'agent-bundle/rstest';",
    );
  }
  const project = await registry.loadProject();
  if ('diagnostics' in project) throw new Error(`The project does not build.\n\n${project.diagnostics}`);
  // React's server half loads only under the preset, and the other levels work without it.
  const { openPlugin } = await import('./plugin.ts');
  const hosts = await findHosts(project.root, Object.keys(project.manifest.hooks));
  const sandbox = createSandbox();
  registry.cleanUps.push(sandbox.close);
  return openPlugin(project, hosts, sandbox, options);
}
