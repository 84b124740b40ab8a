import { createRequire } from 'node:module';
import type { Server, ToolRoute } from '@agent-bundle/runtime/host';
import type { Sources } from './discover.ts';
import type { Project } from './project.ts';

/** How a project uses notices. With neither them nor a state, its bundle holds no trace of the store. */
export interface StoragePlan {
  notices: boolean;
  /** The MCP server that gets the inbox tool. */
  inboxServer: string | undefined;
}

export const inboxTool: ToolRoute = {
  file: '@agent-bundle/runtime/inbox-tool',
  name: 'inbox',
  description: 'List the notices that other agents have sent you, and acknowledge those that you have dealt with.',
  annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
  inputSchema: {
    type: 'object',
    properties: { acknowledge: { type: 'array', items: { type: 'string' }, description: 'Ids of notices to clear.' } },
  },
  providers: [],
  timeout: 30,
};

export function planStorage(project: Project, { tools }: Sources, usesDefer: boolean): StoragePlan {
  const offersInbox = project.notices && !tools.some(({ name }) => name === inboxTool.name);
  return { notices: project.notices || usesDefer, inboxServer: offersInbox ? tools[0]?.server : undefined };
}

/** Whether a bundle that was made of these files can open a database. */
export function usesDatabase(files: string[]): boolean {
  return files.includes(createRequire(import.meta.url).resolve('@agent-bundle/runtime/database'));
}

export function withInbox(servers: Server[], { inboxServer }: StoragePlan): Server[] {
  return servers.map((server) =>
    server.name === inboxServer ? { ...server, tools: [...server.tools, inboxTool] } : server,
  );
}
