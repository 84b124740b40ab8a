import { nestedDeadlines, type Server } from '@agent-bundle/runtime/host';
import type { DeclaredServer } from '../content.ts';
import type { PluginPlan } from '../host.ts';

/** The `mcpServers` of a plugin whose folder the host calls `root`, each with its `own` fields. Undefined if it has none. */
export function serverEntries(plan: PluginPlan, root: string, own?: (server: Server) => object): object | undefined {
  const entries = plan.manifest.servers.map((server): [string, object] => {
    const { program, flags, file, args } = plan.serverCommand(server.name);
    return [server.name, { command: program, args: [...flags, `${root}/${file}`, ...args], ...own?.(server) }];
  });
  return unlessEmpty([...entries, ...plan.declaredServers]);
}

/** An object of these entries, or undefined if there are none, which leaves its field out of a file. */
export function unlessEmpty(entries: (readonly [string, unknown])[]): object | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Never less than this, because under `dev` a route's timeout may grow after the host has read the limit. */
const leastCallSeconds = 600;

/** How long a host must wait for a server's answer. Its own default would cut a slow route short of its timeout. */
export function callSeconds({ tools, resources, prompts }: Server): number {
  const timeouts = [...tools, ...resources, ...prompts].map(({ timeout }) => nestedDeadlines(timeout).host);
  return Math.max(leastCallSeconds, ...timeouts);
}

/** For hosts that expand `${NAME}` in a server's entry. */
export function bearerHeaders(headers: object | undefined, variable: string | undefined): object | undefined {
  return variable ? { ...headers, Authorization: `Bearer \${${variable}}` } : headers;
}

/** A declared server's entry in Claude Code's format, for a host whose servers inherit the user's whole environment. */
export function claudeLikeServer(server: DeclaredServer): { entry: object } {
  if (!('url' in server)) return { entry: { command: server.command, args: server.args, env: server.env } };
  const { type = 'http', url, headers, bearerTokenEnv } = server;
  return { entry: { type, url, headers: bearerHeaders(headers, bearerTokenEnv) } };
}
