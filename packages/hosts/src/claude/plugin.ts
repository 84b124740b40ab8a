import { type Hook, nestedDeadlines } from '@agent-bundle/runtime/host';
import { argumentsOf, groupHooks, jsonFile, toolMatcher } from '../common/files.ts';
import type { Command, Files, Host, PluginPlan } from '../host.ts';
import { localMarketplace } from '../installer.ts';
import { claudeCodec } from './codec.ts';
import { claudeContent } from './content.ts';
import { claudeMcpToolName, isReservedByClaude } from './names.ts';
import { claudeSettingSources, optionsForServer, userConfig } from './settings.ts';
import { claudeSimulator } from './simulator.ts';
import { claudeTools } from './tools.ts';

/** With `args`, Claude Code starts the program itself, so no shell costs time or misreads a path. */
function execForm(command: Command): object {
  return { command: command.program, args: argumentsOf(command, '${CLAUDE_PLUGIN_ROOT}') };
}

function hookGroup(hook: Hook, { manifest, hookCommand }: PluginPlan): object {
  return {
    matcher: hook.joinsCalls ? `^mcp__plugin_${manifest.plugin.name}_` : toolMatcher(hook.tools, claudeTools),
    hooks: [
      {
        type: 'command',
        ...execForm(hookCommand(hook)),
        timeout: nestedDeadlines(hook.timeout).host,
        onFailure: hook.blocks ? 'block' : undefined,
      },
    ],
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
    const files: Files = {
      '.claude-plugin/plugin.json': jsonFile({ ...plugin, author, userConfig: userConfig(settings) }),
      '.claude-plugin/marketplace.json': jsonFile({
        name: localMarketplace(plugin.name).name,
        description: plugin.description,
        owner: author,
        plugins: [{ name: plugin.name, description: plugin.description, source: './' }],
      }),
    };
    if (plan.hooks.length > 0) {
      files['hooks/hooks.json'] = jsonFile({ hooks: groupHooks(plan.hooks, (hook) => hookGroup(hook, plan)) });
    }
    const entries = [
      ...servers.map(({ name }) => [name, { ...execForm(plan.serverCommand(name)), env: optionsForServer(settings) }]),
      ...plan.declaredServers,
    ];
    if (entries.length > 0) {
      files['.mcp.json'] = jsonFile({ mcpServers: Object.fromEntries(entries) });
    }
    return files;
  },
};
