import { codexMarketplace } from '../codex/plugin.ts';
import { jsonFile, ownMarketplace } from '../common/plugin.ts';
import { serverEntries } from '../common/servers.ts';
import { nothingRaised, serverLaunch } from '../common/simulation.ts';
import { defineHost } from '../host.ts';
import { portableContent } from './content.ts';
import * as runtime from './runtime.ts';

const schemas = 'https://agent-plugins.org/schemas/1.0.0';

export const portable = defineHost({
  name: 'portable',
  title: 'Agent Plugins',
  ...runtime,
  runtime: '@agent-bundle/hosts/portable/runtime',
  tools: { mcpName: '.*', tools: {} },

  plugin: {
    manifestFile: 'plugin.json',
    content: portableContent,
    // Each client names tools in its own way. The limit is the one that MCP recommends.
    mcpToolName: (_plugin, server, tool) => `${server}/${tool}`,
    maxMcpToolNameLength: 128,

    files(plan) {
      const { plugin } = plan.manifest;
      const mcpServers = serverEntries(plan, '${PLUGIN_ROOT}', () => ({ type: 'stdio' }));
      return {
        'plugin.json': jsonFile({
          $schema: `${schemas}/plugin.schema.json`,
          ...plugin,
          ...plan.about,
          author: { name: plan.author },
        }),
        ...ownMarketplace(codexMarketplace, plan),
        ...(mcpServers && { 'mcp.json': jsonFile({ $schema: `${schemas}/mcp.schema.json`, mcpServers }) }),
      };
    },
  },

  // A client that knows the standard and nothing more.
  simulator: {
    raise: () => nothingRaised,
    hooks: () => [],
    readAnswer: () => ({}),
    server: (root, name) => ({
      ...serverLaunch(root, 'mcp.json', name, 'PLUGIN_ROOT'),
      env: { PLUGIN_ROOT: root },
      cwd: root,
    }),
    callMeta: () => ({}),
  },
});
