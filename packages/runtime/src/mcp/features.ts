import type { Server as McpServer } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
  type ServerNotification,
  type ServerRequest,
} from '@modelcontextprotocol/sdk/types.js';
import type { AgentDocument } from '../document/nodes.ts';
import type { Capabilities, McpRequest } from '../host.ts';
import type { McpRoute, Server } from '../manifest.ts';
import { toPromptMessages, toResourceContents, toToolResult } from './result.ts';
import { isTemplate, matchResource } from './uris.ts';

export type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** What the handlers of one server share. */
export interface Backend {
  /** The routes of the latest build. */
  routes(): Server;
  /** Never rejects: a failure is a document that holds an error. */
  run(route: McpRoute, request: Pick<McpRequest, 'kind' | 'input'>, extra: Extra): Promise<AgentDocument>;
}

const resourceNotFound = -32002;

export function serveTools(server: McpServer, { routes, run }: Backend, capabilities: Capabilities): void {
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: routes()
      .tools.map(listed)
      .map((tool) =>
        // To list the schema is to promise `structuredContent`.
        capabilities.mcp.structuredHidesText ? { ...tool, outputSchema: undefined } : tool,
      ),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    const route = named(routes().tools, 'tool', params.name);
    return toToolResult(await run(route, { input: params.arguments ?? {} }, extra), capabilities);
  });
}

export function serveResources(server: McpServer, { routes, run }: Backend): void {
  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: routes()
      .resources.filter((route) => !isTemplate(route))
      .map(listed),
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({
    resourceTemplates: routes()
      .resources.filter(isTemplate)
      .map(({ uri, ...route }) => ({ ...listed(route), uriTemplate: uri })),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }, extra) => {
    const match = matchResource(routes().resources, uri);
    if (!match) throw new McpError(resourceNotFound, `There is no resource "${uri}".`, { uri });
    const document = await run(match.route, { kind: 'resource', input: { uri, params: match.params } }, extra);
    return { contents: toResourceContents(document, uri, match.route.mimeType) };
  });
}

export function servePrompts(server: McpServer, { routes, run }: Backend): void {
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: routes().prompts.map(listed) }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }, extra) => {
    const route = named(routes().prompts, 'prompt', params.name);
    const document = await run(route, { kind: 'prompt', input: params.arguments ?? {} }, extra);
    return { description: route.description, messages: toPromptMessages(document) };
  });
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
