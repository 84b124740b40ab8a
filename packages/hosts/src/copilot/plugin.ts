import { type Hook, type HookAnswer, nestedDeadlines } from '@agent-bundle/runtime/host';
import { hookLine, quietBash } from '../common/hook-line.ts';
import { claudeLikePlugin, toolMatcher } from '../common/plugin.ts';
import { callSeconds, unlessEmpty } from '../common/servers.ts';
import type { PluginPlan } from '../host.ts';
import type { MarketplaceFormat } from '../installer.ts';
import { encodeAnswer } from './answer.ts';
import { copilotContent } from './content.ts';
import { copilotMcpToolName, copilotTools } from './tools.ts';

/** It comes before a `.claude-plugin/marketplace.json` in the same repository. */
export const copilotMarketplace: MarketplaceFormat = {
  file: '.github/plugin/marketplace.json',
  source: (path) => path,
  header: ({ name }, author) => ({ name, owner: { name: author } }),
  describesEntry: true,
};

function matcherOf({ joinsCalls, event, tools }: Hook, { manifest }: PluginPlan): string | undefined {
  // No other server is told who calls it.
  if (joinsCalls) return `^(${manifest.servers.map(({ name }) => name).join('|')})/.*$`;
  const matcher = toolMatcher(tools, copilotTools);
  return event === 'permission/request' ? matcher?.replaceAll('-', '[-/]') : matcher;
}

/** Any failure of a hook would deny its call, so one that is no guard must seem to succeed. */
function failureAnswer(hook: Hook, text: string): HookAnswer {
  return encodeAnswer(hook.blocks ? { decision: { kind: 'deny', reason: text } } : { message: text }, hook);
}

/**
 * It also reads the layout of Agent Plugins. But a server there can have no timeout,
 * and other hosts would install such a folder without its hooks.
 */
export const copilotPlugin = claudeLikePlugin({
  content: copilotContent,
  mcpToolName: copilotMcpToolName,
  maxMcpToolNameLength: 64,
  marketplace: copilotMarketplace,
  manifestFile: '.github/plugin/plugin.json',
  manifest: ({ author, languageServers }) => ({
    author: { name: author },
    lspServers: unlessEmpty(
      languageServers.map(([name, { extensionToLanguage, ...server }]) => [
        name,
        { ...server, fileExtensions: extensionToLanguage },
      ]),
    ),
  }),
  hook: (hook, plan) => ({
    matcher: matcherOf(hook, plan),
    command: hookLine(hook, plan, {
      root: 'PLUGIN_ROOT',
      supervises: true,
      failure: (text) => failureAnswer(hook, text),
    }),
    env: quietBash,
    // When this passes the call goes ahead, so the launcher answers well before.
    timeoutSec: nestedDeadlines(hook.timeout).host,
  }),
  servers: { file: '.mcp.json', root: '${PLUGIN_ROOT}', fields: (server) => ({ timeout: callSeconds(server) * 1000 }) },
});
