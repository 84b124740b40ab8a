import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Manifest, Server, ToolRoute } from '@agent-bundle/runtime/host';
import type { Report } from './diagnostics.ts';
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

export function withInbox(servers: Server[], { inboxServer }: StoragePlan): Server[] {
  return servers.map((server) =>
    server.name === inboxServer ? { ...server, tools: [...server.tools, inboxTool] } : server,
  );
}

/** The binary of better-sqlite3, which only a project with a store installs, and what it takes to load it. */
export function findSqlite(
  report: Report,
  folders: string[] = runtimeModules(),
): { binary: Buffer; needs: Manifest['sqlite'] } | undefined {
  const folder = folders.map((modules) => join(modules, 'better-sqlite3')).find((path) => existsSync(path));
  const file = folder && join(folder, 'build/Release/better_sqlite3.node');
  if (!file || !existsSync(file)) {
    return void report('sqlite-missing', {
      file: 'package.json',
      cause: `State and notices need better-sqlite3, and ${folder ? 'its install script has not run' : 'it is not installed'}.`,
      fix: folder
        ? 'Allow that script and run it: "pnpm approve-builds", or "npm rebuild better-sqlite3".'
        : 'Run "npm install better-sqlite3@12", or "pnpm add --allow-build=better-sqlite3 better-sqlite3@12".',
    });
  }
  const binary = readFileSync(file);
  // From the binary itself, because another Node than this one may have installed it.
  const [, modules = process.versions.modules] = /node_register_module_v(\d+)/.exec(binary.toString('latin1')) ?? [];
  return { binary, needs: { platform: process.platform, arch: process.arch, modules } };
}

/** The folders in which the runtime looks for a package. */
function runtimeModules(): string[] {
  const runtime = createRequire(import.meta.url).resolve('@agent-bundle/runtime');
  return createRequire(runtime).resolve.paths('better-sqlite3') ?? [];
}
