import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { ProviderKey } from './context.ts';
import type { AgentEvent, EventName, ToolKind } from '../events/types.ts';
import type { Description, ResourceDescription, ToolDescription } from '../manifest/descriptions.ts';

interface RouteConfig {
  /** Seconds before the route is stopped. The default is 30. */
  timeout?: number;
  /** The providers to run first. The default is all of them. */
  providers?: readonly ProviderKey[];
}

/** What an event route may export as `config`. */
export interface EventConfig extends RouteConfig {
  /** Tool kinds or native tool names. Other calls start nothing. */
  tools?: readonly (ToolKind | (string & {}))[];
  /** Runs for a shell call only if it has the words of one of these, in order, such as `git push`. */
  commands?: readonly string[];
  /** Runs for a read or an edit only if one of its files matches one of these globs. */
  paths?: readonly string[];
  /** The hosts that get this route. The default is all of the project's. */
  targets?: readonly string[];
  /** What happens when the route throws, times out or is never reached. */
  onError?: 'block' | 'continue';
  /** The route may change the call, so it runs before the guards. */
  rewrites?: boolean;
}

/** What an MCP tool exports as `config`. */
export interface ToolConfig extends RouteConfig, ToolDescription {}

/** What an MCP resource exports as `config`. */
export interface ResourceConfig extends RouteConfig, ResourceDescription {}

/** What an MCP prompt exports as `config`. */
export interface PromptConfig extends RouteConfig, Description {}

/** What a CLI route exports as `config`. */
export interface CliConfig extends RouteConfig {
  /** What `--help` says of it. */
  description: string;
  /** The keys of `inputSchema` that are given without a flag, in order. Only the last may be an array. */
  positionals?: readonly string[];
  /** Adds `--watch`, which renders the route again after this many seconds, and prints whatever has changed. */
  watch?: number;
}

type UriParams<Uri extends string> = Uri extends `${string}{${infer Part}}${infer Rest}`
  ? (Part extends `+${infer Name}` ? Name : Part) | UriParams<Rest>
  : string extends Uri
    ? string
    : never;

type PatternKinds<Config> =
  | (Config extends { commands: readonly string[] } ? 'shell' : never)
  | (Config extends { paths: readonly string[] } ? 'read' | 'edit' : never);

type SelectedKinds<Config> = Config extends { tools: readonly (infer Kind)[] }
  ? [Kind] extends [ToolKind]
    ? Kind
    : ToolKind
  : [PatternKinds<Config>] extends [never]
    ? ToolKind
    : PatternKinds<Config>;

/**
 * The props of an event route. Its `config` narrows the tool.
 *
 * @example
 * export const config = { tools: ['shell'] } as const;
 * export default function Guard({ event }: EventProps<'tool/before', typeof config>) {
 *   return event.tool.command.includes('--no-verify') ? <Agent.Deny>Run the checks.</Agent.Deny> : null;
 * }
 */
export interface EventProps<Name extends EventName, Config extends EventConfig = EventConfig> {
  event: AgentEvent<Name, SelectedKinds<Config>>;
}

/**
 * The props of an MCP tool.
 *
 * @example
 * export const inputSchema = z.object({ name: z.string() });
 * export default function Greet({ input }: ToolProps<typeof inputSchema>) {
 *   return <Agent.Text>Hello, {input.name}.</Agent.Text>;
 * }
 */
export interface ToolProps<Schema extends StandardSchemaV1> {
  input: StandardSchemaV1.InferOutput<Schema>;
}

/**
 * The props of a CLI route.
 *
 * @example
 * export const config = { description: 'Greets somebody.', positionals: ['name'] } satisfies CliConfig;
 * export const inputSchema = z.object({ name: z.string() });
 * export default function Greet({ input }: CliProps<typeof inputSchema>) {
 *   return <Agent.Text>Hello, {input.name}.</Agent.Text>;
 * }
 */
export type CliProps<Schema extends StandardSchemaV1> = ToolProps<Schema>;

/**
 * The props of an MCP resource. Its `config` names the `params`, which arrive percent-decoded.
 *
 * @example
 * export const config = { uri: 'notes://{id}', description: 'One note.' } as const;
 * export default function Note({ params }: ResourceProps<typeof config>) {
 *   return <Agent.Markdown># Note {params.id}</Agent.Markdown>;
 * }
 */
export interface ResourceProps<Config extends ResourceConfig = ResourceConfig> {
  uri: string;
  params: Record<UriParams<Config['uri']>, string>;
}

/**
 * The props of an MCP prompt.
 *
 * @example
 * export const argsSchema = z.object({ file: z.string() });
 * export default function Review({ args }: PromptProps<typeof argsSchema>) {
 *   return <Agent.Text>Review {args.file}.</Agent.Text>;
 * }
 */
export interface PromptProps<Schema extends StandardSchemaV1> {
  args: StandardSchemaV1.InferOutput<Schema>;
}
