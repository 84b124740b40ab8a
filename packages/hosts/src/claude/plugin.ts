import { type Hook, nestedDeadlines, type Server } from '@agent-bundle/runtime/host';
import { argumentsOf, callSeconds, groupHooks, jsonFile, toolMatcher } from '../common/files.ts';
import { hookLine, type HookStart } from '../common/hook-line.ts';
import type { Host, PluginPlan } from '../host.ts';
import type { Files } from '../content.ts';
import { localMarketplace } from '../installer.ts';
import { claudeCapabilities } from './capabilities.ts';
import { claudeCodec } from './codec.ts';
import { claudeContent } from './content.ts';
import { claudeMcpToolName, isReservedByClaude } from './names.ts';
import { onlyClaudeCode, otherHostsTools } from './other-hosts.ts';
import { claudeSettingSources, optionsForServer, userConfig } from './settings.ts';
import { claudeSimulator } from './simulator.ts';
import { claudeTools } from './tools.ts';

const allHooksFile = 'hooks/all.json';

const hookStart: HookStart = {
  root: 'CLAUDE_PLUGIN_ROOT',
  advice: `If it was removed, start a new session. ${onlyClaudeCode}`,
};

function matcherOf({ joinsCalls, tools, blocks }: Hook, plugin: string): string | undefined {
  if (joinsCalls) return `^mcp__plugin_${plugin}_`;
  const own = toolMatcher(tools, claudeTools);
  // A guard is also asked about other hosts' tools, so that it can refuse them.
  return own && blocks ? `${own}|^(${otherHostsTools.join('|')})$` : own;
}

/**
 * An older Claude Code drops a whole file that names an event which it lacks, so recent events stay out of the usual
 * one. Some hosts read the manifest's file in place of that, so it holds every hook. Claude Code runs a twin once.
 */
function hookFiles(plan: PluginPlan): Files {
  const isRecent = ({ event, nativeEvent }: Hook): boolean =>
    event.startsWith('native/') || Boolean(claudeCapabilities.events[event]?.except?.[nativeEvent]);
  const usual = plan.hooks.filter((hook) => !isRecent(hook));
  const file = (hooks: Hook[]): string => jsonFile({ hooks: groupHooks(hooks, (hook) => hookGroup(hook, plan)) });
  return {
    ...(usual.length > 0 && { 'hooks/hooks.json': file(usual) }),
    ...(usual.length < plan.hooks.length && { [allHooksFile]: file(plan.hooks) }),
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

function serverEntry(server: Server, plan: PluginPlan): object {
  const command = plan.serverCommand(server.name);
  return {
    command: command.program,
    args: argumentsOf(command, '${CLAUDE_PLUGIN_ROOT}'),
    timeout: callSeconds(server) * 1000,
    env: optionsForServer(plan.manifest.settings),
  };
}

export const claude: Host = {
  title: 'Claude Code',
  codec: claudeCodec,
  simulator: claudeSimulator,
  content: claudeContent,
  toolNames: Object.keys(claudeTools.tools),
  refusedEvents: {
    FileChanged: "It fires only for files that a hook's matcher names, and a route cannot name any.",
    WorktreeCreate: 'A hook there must make the worktree itself, so with a route no subagent could get one.',
    WorktreeRemove: 'A hook that succeeds there has removed the worktree, so a route would leave it behind.',
  },
  reservesName: isReservedByClaude,
  mcpToolName: claudeMcpToolName,
  maxMcpToolNameLength: 128,
  settingSources: claudeSettingSources,

  files(plan) {
    const { plugin, servers, settings } = plan.manifest;
    const author = { name: plan.author };
    const hooks = hookFiles(plan);
    const files: Files = {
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
    };
    const entries = [...servers.map((server) => [server.name, serverEntry(server, plan)]), ...plan.declaredServers];
    if (entries.length > 0) {
      files['.mcp.json'] = jsonFile({ mcpServers: Object.fromEntries(entries) });
    }
    return files;
  },
};
