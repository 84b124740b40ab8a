import { codexMarketplace } from '../codex/marketplace.ts';
import { argumentsOf, jsonFile } from '../common/files.ts';
import type { Host, PluginPlan } from '../host.ts';
import type { Files } from '../content.ts';
import { portableCodec } from './codec.ts';
import { portableContent } from './content.ts';
import { portableSimulator } from './simulator.ts';

const schemas = 'https://agent-plugins.org/schemas/1.0.0';

function serverEntry(name: string, plan: PluginPlan): object {
  const command = plan.serverCommand(name);
  return { type: 'stdio', command: command.program, args: argumentsOf(command, '${PLUGIN_ROOT}') };
}

export const portable: Host = {
  title: 'Agent Plugins',
  codec: portableCodec,
  simulator: portableSimulator,
  content: portableContent,
  toolNames: [],
  // Each client names tools in its own way. The limit is the one that MCP recommends.
  mcpToolName: (_plugin, server, tool) => `${server}/${tool}`,
  maxMcpToolNameLength: 128,

  files(plan) {
    const { plugin, servers } = plan.manifest;
    const files: Files = {
      'plugin.json': jsonFile({ $schema: `${schemas}/plugin.schema.json`, ...plugin, author: { name: plan.author } }),
      ...codexMarketplace(plugin.name),
    };
    const entries = [...servers.map(({ name }) => [name, serverEntry(name, plan)]), ...plan.declaredServers];
    if (entries.length > 0) {
      files['mcp.json'] = jsonFile({ $schema: `${schemas}/mcp.schema.json`, mcpServers: Object.fromEntries(entries) });
    }
    return files;
  },
};
