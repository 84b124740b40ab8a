import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js';
import { findTool } from '../answer/call.ts';
import type { ProgressListener } from '../document/decode.ts';
import type { AgentDocument } from '../document/nodes.ts';
import type { HostCodecs } from '../host.ts';
import { messageOf } from '../log.ts';
import { type Manifest, readManifest, runtimeFiles } from '../manifest.ts';
import { ownSite } from '../site.ts';
import { linkToWorker } from './link.ts';
import { toToolResult } from './result.ts';

/** The MCP server process: lists from the manifest, and forwards calls to the worker. `args`: host, server. */
export async function serveMcp(pluginRoot: string, args: string[], codecs: HostCodecs): Promise<void> {
  const [host = '', name = ''] = args;
  const { capabilities } = codecs[host]!;
  leavePluginFolder(pluginRoot);
  const currentManifest = followManifest(pluginRoot);
  const callWorker = linkToWorker(host, ownSite(pluginRoot));
  const { plugin } = currentManifest();
  const server = new Server(
    { name, version: plugin.version },
    { capabilities: { tools: {}, experimental: capabilities.mcp.experimental }, instructions: plugin.description },
  );

  server.setRequestHandler(ListToolsRequestSchema, () => {
    const tools = currentManifest().servers.find((entry) => entry.name === name)?.tools ?? [];
    return { tools: tools.map(({ file: _file, timeout: _timeout, providers: _providers, ...tool }) => tool) };
  });

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const manifest = currentManifest();
    const request = {
      server: name,
      tool: params.name,
      input: params.arguments ?? {},
      meta: params._meta ?? {},
      hostPid: process.ppid,
    };
    const route = findTool(manifest, request);
    if (!route) throw new McpError(ErrorCode.InvalidParams, `There is no tool "${params.name}".`);

    const { progressToken } = params._meta ?? {};
    let steps = 0;
    const onProgress: ProgressListener = ({ text, completed = steps + 1, total }) => {
      steps = completed;
      if (progressToken === undefined) return;
      const progress = { progressToken, progress: completed, total, message: text || undefined };
      sendNotification({ method: 'notifications/progress', params: progress }).catch(() => {});
    };
    const document = await callWorker(request, { manifest, timeout: route.timeout, signal, onProgress }).catch(
      (error: unknown): AgentDocument => [{ type: 'error', text: `${route.name} failed: ${messageOf(error)}` }],
    );
    return toToolResult(document, capabilities);
  });

  process.stdin.on('end', () => process.exit());
  await server.connect(new StdioServerTransport());
}

/** Some hosts can only start a server inside the plugin's folder, which is no place for a call to run. */
function leavePluginFolder(pluginRoot: string): void {
  if (process.cwd() === realpathSync(pluginRoot)) process.chdir(homedir());
}

/** A host keeps its server for a whole session, which may outlast a rebuild or the folder itself. */
function followManifest(pluginRoot: string): () => Manifest {
  let manifest = readManifest(pluginRoot);
  let version: string | undefined;
  return () => {
    const stats = statSync(join(pluginRoot, runtimeFiles.manifest), { throwIfNoEntry: false });
    const latest = stats && `${stats.ino}:${stats.ctimeMs}`;
    if (latest && latest !== version) [manifest, version] = [readManifest(pluginRoot), latest];
    return manifest;
  };
}
