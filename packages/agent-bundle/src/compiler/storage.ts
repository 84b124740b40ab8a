import { createRequire } from 'node:module';
import { relative, sep } from 'node:path';
import type { Server, ToolRoute } from '@agent-bundle/runtime/host';
import { simple } from 'acorn-walk';
import type { Sources } from './discover.ts';
import type { Project } from './project.ts';
import { analysis, authorsModules, isInstalled, keyOf, textOf } from './source.ts';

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

const databasesOpened = analysis(/@agent-bundle\/runtime\/database/, (program) => {
  const names = new Set<string>();
  if (!program) return names;
  simple(program, {
    CallExpression({ callee, arguments: [name] }) {
      const isOpening = (callee.type === 'Identifier' ? callee.name : keyOf(callee)) === 'openDatabase';
      if (isOpening && name) names.add(textOf(name) ?? '(a computed name)');
    },
  });
  return names;
});

/** Where the project's own code calls `openDatabase`. */
export function findDatabases(root: string, files: string[]): { file: string; names: string[] }[] {
  return authorsModules(files)
    .filter((file) => !isInstalled(file))
    .sort()
    .map((file) => ({ file: relative(root, file).replaceAll(sep, '/'), names: [...(databasesOpened(file) ?? [])] }))
    .filter(({ names }) => names.length > 0);
}

export function withInbox(servers: Server[], { inboxServer }: StoragePlan): Server[] {
  return servers.map((server) =>
    server.name === inboxServer ? { ...server, tools: [...server.tools, inboxTool] } : server,
  );
}
