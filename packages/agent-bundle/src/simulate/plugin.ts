import { join } from 'node:path';
import type { EventSpec, Host, HostName, Launch } from '@agent-bundle/hosts';
import {
  type AskedQuestion,
  followManifest,
  type HookAnswer,
  notedQuestions,
  type Outcome,
  runtimeFiles,
  whyUnsupported,
} from '@agent-bundle/runtime/host';
import type { HookRecord } from '@agent-bundle/runtime/pipeline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';
import { type CallToolResult, ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { type CommandResult, startCommand } from '../command.ts';
import { type CliOptions, runBuiltCli } from './cli.ts';
import { joinOutcomes, playHooksFile } from './hooks-file.ts';
import { raise, type Role, sceneOf, type ToolResult, withText } from './scene.ts';
import { findWakePrompt } from './wake.ts';
import { leaveScript, scriptEnvironment, scriptFolder } from './script.ts';
import { type PersonQuestion, playPerson, type WithPerson } from './person.ts';

/** Where a simulated host runs. */
export interface Stage {
  cwd: string;
  /** The host's whole environment. */
  env: Record<string, string>;
  /** A scratch folder for the host's transcripts. */
  transcripts: string;
  /** `model.ask` starts the real host, and takes no scripted answer. */
  hasRealModel?: boolean;
  /** Hears of a failure in a hooks file that the host runs itself, which no worker logs. */
  onError?(where: string, cause: string): void;
}

export interface Caller extends Role {
  /** Added to the host's environment; `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
}

/** What the host would do, and the raw answer. With no matching hook, `ran` is false and nothing is done. */
export interface HookResult extends Outcome, HookAnswer {
  ran: boolean;
}

/** A tool call as a host would make it. */
export interface Attempt {
  /** The answer of the hooks that come before the call. */
  before: HookResult;
  /** Absent if they denied it. */
  result?: ToolResult;
}

type CallOptions = Caller & WithPerson & RequestOptions;

/** A built plugin, with its hooks and servers started as one host would start them. */
export interface SimulatedPlugin<Name extends string = HostName> {
  host: Name;
  root: string;
  /** Raises an event: writes the host's payload, and runs the commands in the plugin's hooks file that match it. */
  fire(event: EventSpec, caller?: Caller): Promise<HookResult>;
  /** Like `fire`, with these bytes in place of the event's payload. */
  send(event: EventSpec, payload: string | Uint8Array, caller?: Caller): Promise<HookResult>;
  /** Plays the wake of an agent whose last event was `stop`. Resolves to the answer to its prompt, or to undefined if it rests. */
  wake(caller?: Caller): Promise<HookResult | undefined>;
  /** What `fire` would start, and write to its input. */
  prepare(event: EventSpec, caller?: Caller): { launches: Required<Launch>[]; payload: string };
  /** Calls `<server>/<tool>`, after the hooks that come before such a call. It does not judge their answer. */
  call(tool: `${string}/${string}`, input?: Record<string, unknown>, options?: CallOptions): Promise<ToolResult>;
  /** Like `call`, but it heeds those hooks: a deny stops the call, and a rewrite changes its input. An ask is agreed to. */
  attempt(tool: `${string}/${string}`, input?: Record<string, unknown>, options?: CallOptions): Promise<Attempt>;
  /** Runs `bin/<plugin>` with these words. */
  cli(args: string[], options?: CliOptions & Pick<Caller, 'env' | 'answers'>): Promise<CommandResult>;
  /** The official MCP client, connected to one of the plugin's servers. It is started once. */
  server(name: string): Promise<Client>;
  /** What routes have asked with `model.ask`, in order. */
  questions(): AskedQuestion[];
  /** Ends its MCP servers. */
  close(): Promise<void>;
}

/** The longest timer that Node has. The plugin keeps each route's own deadline, which may be an hour away. */
const timeout = 2 ** 31 - 1;

export function simulatePlugin(host: Host, root: string, stage: Stage): SimulatedPlugin<string> {
  const { simulator } = host;
  const manifest = followManifest(root);
  const plugin = manifest().plugin.name;
  const clients = new Map<string, Promise<Client>>();

  /** A question does not say which call it is of. */
  let person: WithPerson | undefined;

  function place(launch: Launch, { cwd = stage.cwd, env }: Caller): Required<Launch> {
    const variables = Object.entries({
      ...stage.env,
      ...scriptEnvironment(manifest(), stage),
      ...launch.env,
      ...env,
    }).filter(([, value]) => value !== undefined);
    return { argv: launch.argv, cwd: launch.cwd ?? cwd, env: Object.fromEntries(variables) as Launch['env'] };
  }

  function prepare(event: EventSpec, caller: Caller = {}): ReturnType<SimulatedPlugin['prepare']> {
    const scene = sceneOf(plugin, stage, caller);
    leaveScript(host, scene, caller, event);
    const { nativeEvent, payload } = raise(host, event, scene, stage.env.HOME);
    // A waiter would never end, and would reach for the session of a real host in which this may be running.
    const isAwaited = ({ argv }: Launch): boolean => !argv.some((word) => word.includes(runtimeFiles.waiter));
    const launches = simulator
      .hooks(root, nativeEvent, payload)
      .filter(isAwaited)
      .map((launch) => place(launch, caller));
    return { launches, payload: JSON.stringify(payload) };
  }

  async function run(event: EventSpec, caller?: Caller, bytes?: string | Uint8Array): Promise<HookResult> {
    const { launches, payload } = prepare(event, caller);
    const input = bytes ?? payload;
    const runs = launches.map(({ argv, cwd, env }) => startCommand(argv, { cwd, env, input, timeout }).done);
    const { cwd, env } = place({ argv: [], env: {} }, caller ?? {});
    const record: HookRecord = { routes: [], errors: [] };
    const own = await playHooksFile(host, manifest(), payload, { pluginRoot: root, cwd, env, record });
    for (const { where, cause } of record.errors) stage.onError?.(where, cause);
    const answers = (await Promise.all(runs)).map(({ code, ...output }) => ({ code: code ?? 128, ...output }));
    // At most one of a plugin's handlers for an event has anything to say.
    const speaks = ({ code, stdout }: HookAnswer): boolean => code !== 0 || stdout !== '';
    const answer = answers.find(speaks) ?? answers[0] ?? { code: 0, stdout: '', stderr: '' };
    const outcome = simulator.readAnswer(answer, event.name);
    if (!own) return { ran: answers.length > 0, ...answer, ...outcome };
    const both = joinOutcomes(outcome, simulator.readAnswer(own, event.name));
    return { ran: true, ...(speaks(answer) ? answer : own), ...both };
  }

  async function connect(name: string): Promise<Client> {
    const { argv, cwd, env } = place(simulator.server(root, name), {});
    const maxBufferSize = host.capabilities.mcp.limits.message;
    const client = new Client({ name: `simulated-${host.name}`, version: '0' });
    if (!whyUnsupported(host.capabilities, 'elicit')) {
      client.registerCapabilities({ elicitation: { form: {} } });
      client.setRequestHandler(ElicitRequestSchema, ({ params }) => playPerson(person ?? {}, params as PersonQuestion));
    }
    await client.connect(new StdioClientTransport({ command: argv[0]!, args: argv.slice(1), cwd, env, maxBufferSize }));
    return client;
  }

  function server(name: string): Promise<Client> {
    if (!clients.has(name)) clients.set(name, connect(name));
    return clients.get(name)!;
  }

  /** Runs the hooks that come before a call. `proceed` then makes the call itself. */
  async function announce(
    tool: `${string}/${string}`,
    input: Record<string, unknown>,
    options: CallOptions,
  ): Promise<{ before: HookResult; proceed(input: Record<string, unknown>): Promise<ToolResult> }> {
    const [serverName = '', name = ''] = tool.split('/');
    const scene = sceneOf(plugin, stage, options);
    const client = await server(serverName);
    const before = await run({ name: 'tool/before', tool: { mcp: tool, input } }, { ...options, callId: scene.callId });
    async function proceed(finalInput: Record<string, unknown>): Promise<ToolResult> {
      const request = { name, arguments: finalInput, _meta: simulator.callMeta(scene) };
      if (options.elicit && person) throw new Error('Only one call at a time can have an `elicit`.');
      if (options.elicit) person = options;
      try {
        return withText((await client.callTool(request, undefined, { timeout, ...options })) as CallToolResult);
      } finally {
        if (options.elicit) person = undefined;
      }
    }
    return { before, proceed };
  }

  return {
    host: host.name,
    root,
    prepare,
    server,
    questions: () => notedQuestions(scriptFolder(stage)),
    fire: (event, caller) => run(event, caller),
    send: (event, payload, caller) => run(event, caller, payload),
    async wake(caller = {}) {
      const prompt = await findWakePrompt(manifest().hooks[host.name] ?? [], ({ id }, event) => {
        const { argv, ...where } = place(
          { argv: [process.execPath, join(root, runtimeFiles.client)], env: {} },
          caller,
        );
        return startCommand([...argv, host.name, id], { ...where, input: prepare(event, caller).payload, timeout })
          .done;
      });
      return prompt && run(prompt, caller);
    },
    call: async (tool, input = {}, options = {}) => (await announce(tool, input, options)).proceed(input),
    async attempt(tool, input = {}, options = {}) {
      const { before, proceed } = await announce(tool, input, options);
      return before.decision?.kind === 'deny' ? { before } : { before, result: await proceed(before.input ?? input) };
    },
    async cli(args, options = {}) {
      leaveScript(host, sceneOf(plugin, stage, { session: '' }), options);
      const { cwd, env } = place({ argv: [], env: {} }, options);
      return runBuiltCli(root, manifest(), args, { cwd, env, timeout, until: options.until });
    },
    async close() {
      await Promise.allSettled([...clients.values()].map(async (client) => (await client).close()));
      clients.clear();
    },
  };
}
