import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type LoadedPlugin, moduleRoot } from '../../common/module.ts';
import type { DeclaredServer } from '../../content.ts';

/** What the build tells the module. */
export interface OwnData {
  mcpServers?: Record<string, DeclaredServer & { timeout?: number }>;
  /** Language servers, as version 1's config has them. */
  lsp?: Record<string, object>;
  /** The plugin's own servers that have tools. */
  toolServers: string[];
  /** A regular expression for the whole name of an MCP tool. */
  mcpName: string;
}

/** A skill, command or agent. Neither version looks for those in a plugin's folder, so the module hands them over. */
export interface Part {
  kind: 'skill' | 'command' | 'agent';
  name: string;
  description: string;
  body: string;
  /** The only tools of an agent: their names, and `mcp` for those of every server. */
  tools?: string[];
}

export const partsFolder = 'parts';

export function pluginId(plugin: string): string {
  return `agent-bundle.${plugin}`;
}

/** A plugin whose folder is gone or damaged has none, and must still load, so that its guards block. */
export function readParts({ root }: LoadedPlugin, kind: Part['kind']): Part[] {
  try {
    const files = readdirSync(join(root, partsFolder, kind));
    return files.map((file) => {
      const part = JSON.parse(readFileSync(join(root, partsFolder, kind, file), 'utf8')) as Part;
      return { ...part, body: part.body.replaceAll(moduleRoot, () => root) };
    });
  } catch {
    return [];
  }
}

/** Arguments that the text has no place for follow it. */
export function commandText({ body }: Part, given: string): string {
  const filled = body.replace(/\$ARGUMENTS\b(?!\[)/g, () => given);
  return (filled === body ? `${body.trim()}\n\n${given}` : filled).trim();
}

/** Whether an agent may use a tool. `execute` only calls other tools, and is the way to those of most servers. */
export function mayUse(agent: Part | undefined, tool: string, { mcpName }: OwnData): boolean {
  const tools = agent?.tools;
  if (!tools || tools.includes(tool)) return true;
  const isMcp = (name: string): boolean => name === 'mcp' || new RegExp(`^${mcpName}$`).test(name);
  return tool === 'execute' ? tools.some(isMcp) : tools.includes('mcp') && isMcp(tool);
}

/** The plugin's servers as both versions take them, apart from the `timeout`, which is in milliseconds. */
export function serverConfigs({ mcpServers = {} }: OwnData): [name: string, config: object, timeout?: number][] {
  return Object.entries(mcpServers).map(([name, server]) => {
    if ('command' in server) {
      const command = [server.command, ...(server.args ?? [])];
      return [name, { type: 'local', command, environment: server.env ?? {} }, server.timeout];
    }
    const token = server.bearerTokenEnv && process.env[server.bearerTokenEnv];
    const filled = Object.entries(server.headers ?? {}).map(([header, value]) => [
      header,
      value.replace(/\$\{(\w+)\}/g, (_all, variable: string) => process.env[variable] ?? ''),
    ]);
    const headers = { ...Object.fromEntries(filled), ...(token && { Authorization: `Bearer ${token}` }) };
    return [name, { type: 'remote', url: server.url, headers }];
  });
}
