import { moduleFile, moduleRoot } from '../common/module.ts';
import { jsonFile, toolMatcher } from '../common/plugin.ts';
import { callSeconds, serverEntries } from '../common/servers.ts';
import type { PluginFormat } from '../host.ts';
import { opencodeContent } from './content.ts';
import { opencodeMcpToolName, opencodeTools } from './tools.ts';

export const entryFile = 'index.mjs';

export const opencodePlugin: PluginFormat = {
  content: opencodeContent,
  mcpToolName: opencodeMcpToolName,
  maxMcpToolNameLength: 64,
  files(plan) {
    const { plugin, servers } = plan.manifest;
    const serverTools = `^(${servers.map(({ name }) => name).join('|')})_`;
    const mcpServers = serverEntries(plan, moduleRoot, (server) => ({ timeout: callSeconds(server) * 1000 }));
    const toolServers = servers.filter(({ tools }) => tools.length > 0).map(({ name }) => name);
    return {
      'package.json': jsonFile({ ...plugin, ...plan.about, main: entryFile }),
      ...moduleFile(plan, {
        path: entryFile,
        matcher: (hook) => (hook.joinsCalls ? serverTools : toolMatcher(hook.tools, opencodeTools)),
        data: { mcpServers, toolServers, mcpName: opencodeTools.mcpName },
      }),
    };
  },
};
