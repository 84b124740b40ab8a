import { asidePrefix, type Hook, nestedDeadlines, type Setting } from '@agent-bundle/runtime/host';
import { hookLine } from '../common/hook-line.ts';
import {
  claudeLikeMarketplace,
  claudeLikePlugin,
  describeSetting,
  hooksFile,
  jsonFile,
  toolMatcher,
} from '../common/plugin.ts';
import { callSeconds, unlessEmpty } from '../common/servers.ts';
import type { Files } from '../content.ts';
import { claudeCapabilities } from './capabilities.ts';
import { claudeContent } from './content.ts';
import { onlyClaudeCode, otherHostsTools } from './other-hosts.ts';
import { claudeMcpToolName, claudeTools } from './tools.ts';

const allHooksFile = 'hooks/all.json';

function isRecent({ event, nativeEvent }: Hook): boolean {
  return event.startsWith('native/') || Boolean(claudeCapabilities.events[event]?.except?.[nativeEvent]);
}

function matcherOf({ joinsCalls, tools, blocks }: Hook, plugin: string): string | undefined {
  if (joinsCalls) return `^mcp__plugin_${plugin}_`;
  const own = toolMatcher(tools, claudeTools);
  // A guard is also asked about other hosts' tools, so that it can refuse them.
  return own && blocks ? `${own}|^(${otherHostsTools.join('|')})$` : own;
}

/** The plugin names that `claude plugin validate` refuses, because they pass for Anthropic's own. */
function isReserved(plugin: string): boolean {
  const letters = plugin.replaceAll('-', '');
  return (
    /^(claude|anthropics?|cc-plugin)-/.test(plugin) ||
    /^(claude(code|mods)?|anthropics?)$|official(claude|anthropic)|(claude|anthropic)official/.test(letters)
  );
}

/** Where Claude Code gives a hook the option. */
function optionVariable({ key }: Setting): string {
  return `CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}`;
}

function optionEntry(setting: Setting): [string, object] {
  const { key, type, secret } = setting;
  return [
    key,
    { type: type === 'list' ? 'string' : type, title: key, description: describeSetting(setting), sensitive: secret },
  ];
}

export const claudeMarketplace = claudeLikeMarketplace('.claude-plugin/marketplace.json');

export const claudePlugin = claudeLikePlugin({
  content: claudeContent,
  reserved: { includes: isReserved, words: /claude|anthropic|^cc$/ },
  mcpToolName: claudeMcpToolName,
  maxMcpToolNameLength: 128,
  settingSources: (setting) => [optionVariable(setting), setting.variable],
  marketplace: claudeMarketplace,
  manifestFile: '.claude-plugin/plugin.json',
  manifest: ({ author, manifest, hooks }) => ({
    author: { name: author },
    userConfig: unlessEmpty(manifest.settings.map(optionEntry)),
    hooks: hooks.some(isRecent) ? `./${allHooksFile}` : undefined,
  }),
  hook: (hook, plan) => ({
    matcher: matcherOf(hook, plan.manifest.plugin.name),
    // Claude Code never uses cmd.exe, but hosts that a guard must refuse do.
    command: hookLine(hook, plan, { root: 'CLAUDE_PLUGIN_ROOT', advice: onlyClaudeCode, mayUseCmd: hook.blocks }),
    // Claude Code names a hook by this, to the model too. Its line holds messages about failures that have not happened.
    statusMessage: plan.manifest.plugin.name,
    timeout: nestedDeadlines(hook.timeout).host,
    onFailure: hook.blocks ? 'block' : undefined,
  }),
  // An older Claude Code ignores a whole hooks file if it names an unknown event, so recent events go in a second file.
  // Some hosts read only that one, so it repeats the other hooks. Claude Code runs a repeated hook once.
  hookFiles(hooks, toGroup) {
    const usual = hooks.filter((hook) => !isRecent(hook));
    return { ...hooksFile(usual, toGroup), ...(hooks.some(isRecent) && hooksFile(hooks, toGroup, allHooksFile)) };
  },
  moreFiles: ({ languageServers }): Files =>
    languageServers.length > 0 ? { '.lsp.json': jsonFile(Object.fromEntries(languageServers)) } : {},
  servers: {
    file: '.mcp.json',
    root: '${CLAUDE_PLUGIN_ROOT}',
    fields: (server, { manifest: { settings } }) => ({
      timeout: callSeconds(server) * 1000,
      env: {
        // A server gets only the options that it asks for, so ours ask under the names that hooks get.
        ...unlessEmpty(settings.map((setting) => [optionVariable(setting), `\${user_config.${setting.key}}`])),
        // Claude Code is no Node, so it runs on with a stale value that would end the server.
        NODE_OPTIONS: '',
        [`${asidePrefix}NODE_OPTIONS`]: '${NODE_OPTIONS:-}',
      },
    }),
  },
});
