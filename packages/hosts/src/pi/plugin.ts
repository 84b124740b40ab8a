import { moduleFile, moduleRoot } from '../common/module.ts';
import { jsonFile, toolMatcher } from '../common/plugin.ts';
import { callSeconds, serverEntries } from '../common/servers.ts';
import type { PluginFormat } from '../host.ts';
import type { PiData } from './api.ts';
import { exposure, piContent } from './content.ts';
import { entryFile } from './layout.ts';
import { piMcpToolName, piTools } from './tools.ts';

export const piPlugin: PluginFormat = {
  content: piContent,
  manifestFile: 'package.json',
  mcpToolName: (_plugin, server, tool) => piMcpToolName(server, tool),
  maxMcpToolNameLength: 64,

  files(plan) {
    const { plugin, servers } = plan.manifest;
    const data: PiData = {
      events: [...new Set(plan.hooks.map(({ nativeEvent }) => nativeEvent))],
      mcpServers: serverEntries(plan, moduleRoot, (server) => ({ exposure, timeout: callSeconds(server) })) as never,
    };
    const serverTools = `^(${servers.map(({ name }) => piMcpToolName(name, '')).join('|')})`;
    return {
      // Pi finds `extensions`, `skills` and `prompts` by their names.
      'package.json': jsonFile({
        ...plugin,
        ...plan.about,
        keywords: [...new Set(['pi-package', ...(plan.about.keywords ?? [])])],
      }),
      // With this Pi does not compile the module. At the root it would also change how a skill's scripts load.
      'extensions/package.json': jsonFile({ type: 'module' }),
      ...moduleFile(plan, {
        path: entryFile,
        matcher: (hook) => (hook.joinsCalls ? serverTools : toolMatcher(hook.tools, piTools)),
        data,
      }),
    };
  },
};
