import { type Hook, nestedDeadlines } from '@agent-bundle/runtime/host';
import { callSeconds, hooksFile, jsonFile, serverEntries, toolMatcher } from '../common/files.ts';
import { hookLine, type HookStart } from '../common/hook-line.ts';
import type { PluginFormat, PluginPlan } from '../host.ts';
import type { Files } from '../content.ts';
import { localMarketplace } from '../installer.ts';
import { claudeCapabilities } from './capabilities.ts';
import { claudeContent } from './content.ts';
import { claudeMcpToolName, isReservedByClaude } from './names.ts';
import { onlyClaudeCode, otherHostsTools } from './other-hosts.ts';
import { claudeSettingSources, optionsForServer, userConfig } from './settings.ts';
import { claudeTools } from './tools.ts';

const allHooksFile = 'hooks/all.json';

const hookStart: HookStart = { root: 'CLAUDE_PLUGIN_ROOT', advice: onlyClaudeCode };

function matcherOf({ joinsCalls, tools, blocks }: Hook, plugin: string): string | undefined {
  if (joinsCalls) return `^mcp__plugin_${plugin}_`;
  const own = toolMatcher(tools, claudeTools);
  // A guard is also asked about other hosts' tools, so that it can refuse them.
  return own && blocks ? `${own}|^(${otherHostsTools.join('|')})$` : own;
}

/**
 * An older Claude Code ignores a whole hooks file if it names an unknown event, so recent events go in a second file.
 * Some hosts read only that one, so it repeats the other hooks. Claude Code runs a repeated hook once.
 */
function hookFiles(plan: PluginPlan): Files {
  const isRecent = ({ event, nativeEvent }: Hook): boolean =>
    event.startsWith('native/') || Boolean(claudeCapabilities.events[event]?.except?.[nativeEvent]);
  const usual = plan.hooks.filter((hook) => !isRecent(hook));
  const toGroup = (hook: Hook): object => hookGroup(hook, plan);
  return {
    ...hooksFile(usual, toGroup),
    ...(usual.length < plan.hooks.length && hooksFile(plan.hooks, toGroup, allHooksFile)),
  };
}

function hookGroup(hook: Hook, plan: PluginPlan): object {
  return {
    matcher: matcherOf(hook, plan.manifest.plugin.name),
    hooks: [
      {
        type: 'command',
        command: hookLine(hook, plan, hookStart),
        timeout: nestedDeadlines(hook.timeout).host,
        onFailure: hook.blocks ? 'block' : undefined,
      },
    ],
  };
}

export const claudePlugin: PluginFormat = {
  manifestFile: '.claude-plugin/plugin.json',
  content: claudeContent,
  reserved: { includes: isReservedByClaude, words: /claude|anthropic|^cc$/ },
  mcpToolName: claudeMcpToolName,
  maxMcpToolNameLength: 128,
  settingSources: claudeSettingSources,

  files(plan) {
    const { plugin, settings } = plan.manifest;
    const author = { name: plan.author };
    const hooks = hookFiles(plan);
    const env = optionsForServer(settings);
    const mcpServers = serverEntries(plan, '${CLAUDE_PLUGIN_ROOT}', (server) => ({
      timeout: callSeconds(server) * 1000,
      env,
    }));
    return {
      ...hooks,
      '.claude-plugin/plugin.json': jsonFile({
        ...plugin,
        author,
        userConfig: userConfig(settings),
        hooks: allHooksFile in hooks ? `./${allHooksFile}` : undefined,
      }),
      '.claude-plugin/marketplace.json': jsonFile({
        name: localMarketplace(plugin.name).name,
        description: plugin.description,
        owner: author,
        plugins: [{ name: plugin.name, description: plugin.description, source: './' }],
      }),
      ...(mcpServers && { '.mcp.json': jsonFile({ mcpServers }) }),
    };
  },
};
