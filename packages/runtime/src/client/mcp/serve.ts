import { realpathSync, watchFile } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { ElicitResultSchema } from '@modelcontextprotocol/sdk/types.js';
import type { ProgressListener } from '../../document/decode.ts';
import type { AgentDocument } from '../../document/nodes.ts';
import type { AskPerson } from '../../document/question.ts';
import {
  developmentVariable,
  followManifest,
  runtimeFiles,
  type Server as ServerRoutes,
} from '../../manifest/manifest.ts';
import type { HostCodecs } from '../../pipeline/codec.ts';
import { messageOf } from '../../platform/log.ts';
import { ancestorWithout, sharesHostPid } from '../../platform/processes.ts';
import { ownEnvironment } from '../../wire/environment.ts';
import { linkToWorker } from '../calls.ts';
import type { askThroughClient } from './ask-person.ts';
import { type Backend, type Extra, servePrompts, serveResources, serveTools } from './features.ts';
import { GuardedTransport } from './transport.ts';

/** The MCP server process: lists from the manifest, and forwards calls to the worker. `args`: host, server. */
export async function serveMcp(pluginRoot: string, args: string[], codecs: HostCodecs): Promise<void> {
  const [host = '', name = ''] = args;
  const { capabilities } = codecs[host]!;
  leavePluginFolder(pluginRoot);
  const currentManifest = followManifest(pluginRoot);
  const callWorker = linkToWorker(host, ownEnvironment(pluginRoot));
  let manifest = currentManifest();
  function routes(): ServerRoutes {
    manifest = currentManifest();
    return manifest.servers.find((entry) => entry.name === name) ?? { name, tools: [], resources: [], prompts: [] };
  }

  const transport = new GuardedTransport(capabilities.mcp.limits.message);
  let hostPid: number | undefined;
  const runnerFor: Backend['runnerFor'] =
    (extra) =>
    (route, { kind, input }) => {
      // A wrapper, such as a version manager's `node`, may stay between the host and this server.
      if (sharesHostPid()) hostPid ??= ancestorWithout([runtimeFiles.mcp, runtimeFiles.mcpLauncher], process.ppid);
      const request = { server: name, kind, tool: route.name, input, meta: extra._meta ?? {}, hostPid };
      const options = { manifest, timeout: route.timeout, signal: extra.signal };
      const client = { server, revision: transport.revision, resultSchema: ElicitResultSchema };
      const { askPerson, closeForms } = askWhenNeeded(pluginRoot, client);
      return callWorker(request, { ...options, askPerson, onProgress: progressSender(extra) })
        .catch((error: unknown): AgentDocument => [
          { type: 'error', text: `${route.name} failed: ${messageOf(error)}` },
        ])
        .finally(closeForms);
    };

  const { plugin } = manifest;
  const isDevelopment = Boolean(process.env[developmentVariable]);
  const { resources, prompts } = routes();
  // Some hosts give the model more tools as soon as a server offers resources.
  const offers = {
    tools: isDevelopment ? { listChanged: true } : {},
    ...(resources.length > 0 && { resources: {} }),
    ...(prompts.length > 0 && { prompts: {} }),
  };
  const server = new Server(
    { name, version: plugin.version },
    { capabilities: { ...offers, experimental: capabilities.mcp.experimental }, instructions: plugin.description },
  );
  serveTools(server, { routes, runnerFor }, capabilities);
  if (offers.resources) serveResources(server, { routes, runnerFor }, capabilities);
  if (offers.prompts) servePrompts(server, { routes, runnerFor });

  if (isDevelopment) {
    const listed = (): string => JSON.stringify(routes().tools);
    let announced = listed();
    watchFile(join(pluginRoot, runtimeFiles.manifest), { interval: 100 }, () => {
      if (announced !== (announced = listed())) server.sendToolListChanged().catch(() => {});
    });
  }

  process.stdin.on('end', () => process.exit());
  // Hosts stop a server with a signal, which would otherwise leave its copies of long results behind.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.once(signal, () => process.exit());
  await server.connect(transport);
}

/** The code is loaded at the first question, because a server may outlive a build that had none. */
function askWhenNeeded(
  pluginRoot: string,
  client: Parameters<typeof askThroughClient>[0],
): { askPerson: AskPerson; closeForms(): void } {
  const file = join(pluginRoot, runtimeFiles.forms);
  // Making and aborting one shows in a call's time, and most calls ask nothing.
  let call: AbortController | undefined;
  const askPerson: AskPerson = async (question) => {
    call ??= new AbortController();
    try {
      const forms = createRequire(file)(file) as { askThroughClient: typeof askThroughClient };
      return await forms.askThroughClient(client, call.signal)(question);
    } catch (error) {
      return { action: 'unavailable', reason: `The plugin could not ask the person: ${messageOf(error)}` };
    }
  };
  return { askPerson, closeForms: () => call?.abort() };
}

/** MCP needs each value to exceed the last. A report with new text but no advance is sent slightly higher. */
function progressSender({ _meta: { progressToken } = {}, sendNotification }: Extra): ProgressListener {
  let last: number | undefined;
  return ({ text, completed, total }) => {
    if (progressToken === undefined) return;
    const wanted = Number.isFinite(completed) ? completed! : Math.floor(last ?? 0) + 1;
    const progress = last === undefined || wanted > last ? wanted : last + Math.max(Math.abs(last), 1) * 1e-9;
    last = progress;
    const params = {
      progressToken,
      progress,
      total: Number.isFinite(total) ? total : undefined,
      message: text || undefined,
    };
    sendNotification({ method: 'notifications/progress', params }).catch(() => {});
  };
}

/** Some hosts can only start a server inside the plugin's folder, which is no place for a call to run. */
function leavePluginFolder(pluginRoot: string): void {
  if (realpathSync.native('.') === realpathSync.native(pluginRoot)) process.chdir(homedir());
}
