import { codexMarketplace } from '../codex/marketplace.ts';
import { jsonFile, serverEntries } from '../common/files.ts';
import type { PluginFormat } from '../host.ts';
import { portableContent } from './content.ts';

const schemas = 'https://agent-plugins.org/schemas/1.0.0';

export const portablePlugin: PluginFormat = {
  manifestFile: 'plugin.json',
  content: portableContent,
  // Each client names tools in its own way. The limit is the one that MCP recommends.
  mcpToolName: (_plugin, server, tool) => `${server}/${tool}`,
  maxMcpToolNameLength: 128,

  files(plan) {
    const { plugin } = plan.manifest;
    const mcpServers = serverEntries(plan, '${PLUGIN_ROOT}', () => ({ type: 'stdio' }));
    return {
      'plugin.json': jsonFile({ $schema: `${schemas}/plugin.schema.json`, ...plugin, author: { name: plan.author } }),
      ...codexMarketplace(plugin.name),
      ...(mcpServers && { 'mcp.json': jsonFile({ $schema: `${schemas}/mcp.schema.json`, mcpServers }) }),
    };
  },
};
