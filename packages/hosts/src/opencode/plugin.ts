import { moduleFile, moduleRoot } from '../common/module.ts';
import { jsonFile, toolMatcher } from '../common/plugin.ts';
import { callSeconds, serverEntries, unlessEmpty } from '../common/servers.ts';
import type { LanguageServer } from '../content.ts';
import type { PluginFormat } from '../host.ts';
import { opencodeContent } from './content.ts';
import { opencodeMcpToolName, opencodeTools } from './tools.ts';

export const entryFile = 'index.mjs';

function lspConfig({ command, args = [], env, extensionToLanguage, initializationOptions }: LanguageServer): object {
  const extensions = Object.keys(extensionToLanguage);
  return { command: [command, ...args], extensions, env, initialization: initializationOptions };
}

export const opencodePlugin: PluginFormat = {
  content: opencodeContent,
  mcpToolName: opencodeMcpToolName,
  maxMcpToolNameLength: 64,
  files(plan) {
    const { plugin, servers } = plan.manifest;
    const serverTools = `^(${servers.map(({ name }) => name).join('|')})_`;
    const mcpServers = serverEntries(plan, moduleRoot, (server) => ({ timeout: callSeconds(server) * 1000 }));
    const lsp = unlessEmpty(plan.languageServers.map(([name, server]) => [name, lspConfig(server)]));
    const toolServers = servers.filter(({ tools }) => tools.length > 0).map(({ name }) => name);
    return {
      'package.json': jsonFile({ ...plugin, ...plan.about, main: entryFile }),
      ...moduleFile(plan, {
        path: entryFile,
        matcher: (hook) => (hook.joinsCalls ? serverTools : toolMatcher(hook.tools, opencodeTools)),
        data: { mcpServers, lsp, toolServers, mcpName: opencodeTools.mcpName },
      }),
    };
  },
};
