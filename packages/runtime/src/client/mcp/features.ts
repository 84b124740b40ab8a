import type { Server as McpServer } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  type GetPromptRequest,
  GetPromptRequestSchema,
  type GetPromptResult,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
  type ReadResourceResult,
  type ServerNotification,
  type ServerRequest,
} from '@modelcontextprotocol/sdk/types.js';
import type { AgentDocument } from '../../document/nodes.ts';
import type { McpRoute, ResourceRoute, Server } from '../../manifest/manifest.ts';
import type { Capabilities, McpRequest } from '../../pipeline/codec.ts';
import { listTool } from './listing.ts';
import { withResourceOverflow, withToolOverflow } from './overflow.ts';
import { toPromptMessages, toResourceContents, toToolResult } from './result.ts';
import { without } from './subschemas.ts';
import { isTemplate, matchResource } from './uris.ts';

export type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** Never rejects: a failure is a document that holds an error. */
export type RunRoute = (route: McpRoute, request: Pick<McpRequest, 'kind' | 'input'>) => Promise<AgentDocument>;

/** What the handlers of one server share. */
export interface Backend {
  /** The routes of the latest build. */
  routes(): Server;
  runnerFor(extra: Extra): RunRoute;
}

const resourceNotFound = -32002;

export function serveTools(server: McpServer, { routes, runnerFor }: Backend, capabilities: Capabilities): void {
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: routes().tools.map((route) => listed(listTool(route, capabilities).tool)),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    const { limits } = capabilities.mcp;
    const route = named(routes().tools, 'tool', params.name);
    const hostsOwn = limits.addedArguments?.filter((key) => !Object.hasOwn(route.inputSchema.properties ?? {}, key));
    const document = await runnerFor(extra)(route, { input: without(params.arguments ?? {}, hostsOwn ?? []) });
    return withToolOverflow(toToolResult(document, capabilities), limits);
  });
}

export function serveResources(server: McpServer, { routes, runnerFor }: Backend, { mcp }: Capabilities): void {
  const plain = (): ResourceRoute[] => routes().resources.filter((route) => !isTemplate(route));
  const templates = (): ResourceRoute[] => routes().resources.filter(isTemplate);
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: plain().map(listed) }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({
    resourceTemplates: templates().map(({ uri, ...route }) => ({ ...listed(route), uriTemplate: uri })),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params }, extra) => {
    const result = await readResource(routes(), params.uri, runnerFor(extra));
    return withResourceOverflow(result, mcp.limits);
  });
}

export function servePrompts(server: McpServer, { routes, runnerFor }: Backend): void {
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: routes().prompts.map(listed) }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }, extra) =>
    getPrompt(routes(), params, runnerFor(extra)),
  );
}

export async function readResource({ resources }: Server, uri: string, run: RunRoute): Promise<ReadResourceResult> {
  const match = matchResource(resources, uri);
  if (!match) throw new McpError(resourceNotFound, `There is no resource "${uri}".`, { uri });
  const document = await run(match.route, { kind: 'resource', input: { uri, params: match.params } });
  return { contents: toResourceContents(document, uri, match.route.mimeType) };
}

export async function getPrompt(
  { prompts }: Server,
  params: GetPromptRequest['params'],
  run: RunRoute,
): Promise<GetPromptResult> {
  const route = named(prompts, 'prompt', params.name);
  const document = await run(route, { kind: 'prompt', input: params.arguments ?? {} });
  return { description: route.description, messages: toPromptMessages(document) };
}

function named<Route extends McpRoute>(routes: Route[], kind: string, name: string): Route {
  const route = routes.find((candidate) => candidate.name === name);
  if (!route) throw new McpError(ErrorCode.InvalidParams, `There is no ${kind} "${name}".`);
  return route;
}

function listed<Route extends McpRoute>(route: Route): Omit<Route, 'file' | 'timeout' | 'providers' | 'kind'> {
  const { file: _file, timeout: _timeout, providers: _providers, kind: _kind, ...fields } = route;
  return fields;
}
