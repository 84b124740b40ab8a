import { type Hook, nestedDeadlines, userVariables } from '@agent-bundle/runtime/host';
import { callSeconds, hooksFile, jsonFile, serverEntries, toolMatcher } from '../common/files.ts';
import { hookLine, hostPidAssignment } from '../common/hook-line.ts';
import type { PluginFormat, PluginPlan } from '../host.ts';
import { codexCapabilities } from './capabilities.ts';
import { codexContent } from './content.ts';
import { codexMarketplace } from './marketplace.ts';
import { shellVariable } from './shell.ts';
import { codexMcpToolName, codexTools } from './tools.ts';

/** Codex allows its last hook no more, and warns of a higher value. */
const sessionEndSeconds = 3;

/** An update deletes the folder that an open session knows, and leaves the new version beside it. */
const followUpdate = '[ -d "$PLUGIN_ROOT" ] || PLUGIN_ROOT=$(ls -dt "${PLUGIN_ROOT%/*}"/* 2>/dev/null | head -n 1)';

function hookCommand(hook: Hook, plan: PluginPlan): string {
  return hookLine(hook, plan, {
    root: 'PLUGIN_ROOT',
    prepare: followUpdate,
    assignments: [`${shellVariable}="$0"`, ...(hook.joinsCalls ? [hostPidAssignment] : [])],
  });
}

function hookGroup(hook: Hook, plan: PluginPlan): object {
  return {
    matcher: toolMatcher(hook.tools, codexTools),
    hooks: [
      {
        type: 'command',
        command: hookCommand(hook, plan),
        timeout: hook.event === 'session/end' ? sessionEndSeconds : nestedDeadlines(hook.timeout).host,
        onFailure: hook.blocks ? 'block' : undefined,
        // Its own limit counts tokens, and would cut an answer that is within ours.
        additionalContextLimit: codexCapabilities.events[hook.event]?.context ? 0 : undefined,
      },
    ],
  };
}

export const codexPlugin: PluginFormat = {
  manifestFile: '.codex-plugin/plugin.json',
  content: codexContent,
  mcpToolName: codexMcpToolName,
  maxMcpToolNameLength: 128,

  files(plan) {
    const { manifest, hooks } = plan;
    const mcpServers = serverEntries(plan, '.', (server) => ({
      // Codex gives a server no variable for the plugin's folder, only this way to start in it.
      cwd: '.',
      tool_timeout_sec: callSeconds(server),
      env_vars: ['AGENT_BUNDLE_WORKER', 'HOSTNAME', ...userVariables(manifest)],
    }));
    return {
      '.codex-plugin/plugin.json': jsonFile(manifest.plugin),
      ...codexMarketplace(manifest.plugin.name),
      ...hooksFile(hooks, (hook) => hookGroup(hook, plan)),
      ...(mcpServers && { '.mcp.json': jsonFile({ mcpServers }) }),
    };
  },
};
