import { type Hook, nestedDeadlines, type Server, userVariables } from '@agent-bundle/runtime/host';
import { argumentsOf, callSeconds, groupHooks, jsonFile, toolMatcher } from '../common/files.ts';
import { hookLine } from '../common/hook-line.ts';
import { hostPidAssignment } from '../common/host-pid.ts';
import type { Host, PluginPlan } from '../host.ts';
import type { Files } from '../content.ts';
import { codexCapabilities } from './capabilities.ts';
import { codexCodec } from './codec.ts';
import { codexContent } from './content.ts';
import { codexMarketplace } from './marketplace.ts';
import { codexMcpToolName } from './names.ts';
import { shellVariable } from './shell.ts';
import { codexSimulator } from './simulator.ts';
import { codexTools } from './tools.ts';

/** Codex allows its last hook no more, and warns of a higher value. */
const sessionEndSeconds = 3;

/** An update deletes the folder that an open session knows, and leaves the new version beside it. */
const followUpdate = '[ -d "$PLUGIN_ROOT" ] || PLUGIN_ROOT=$(ls -dt "${PLUGIN_ROOT%/*}"/* 2>/dev/null | head -n 1)';

function hookCommand(hook: Hook, plan: PluginPlan): string {
  return hookLine(hook, plan, {
    root: 'PLUGIN_ROOT',
    advice: 'If it was removed, start a new session.',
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

function serverEntry(server: Server, plan: PluginPlan): object {
  const command = plan.serverCommand(server.name);
  return {
    // Codex gives a server no variable for the plugin's folder, only this way to start in it.
    cwd: '.',
    command: command.program,
    args: argumentsOf(command, '.'),
    tool_timeout_sec: callSeconds(server),
    env_vars: ['AGENT_BUNDLE_WORKER', 'HOSTNAME', ...userVariables(plan.manifest)],
  };
}

export const codex: Host = {
  title: 'Codex',
  codec: codexCodec,
  simulator: codexSimulator,
  content: codexContent,
  toolNames: Object.keys(codexTools.tools),
  mcpToolName: codexMcpToolName,
  maxMcpToolNameLength: 128,

  files(plan) {
    const { plugin, servers } = plan.manifest;
    const files: Files = {
      '.codex-plugin/plugin.json': jsonFile(plugin),
      ...codexMarketplace(plugin.name),
    };
    if (plan.hooks.length > 0) {
      files['hooks/hooks.json'] = jsonFile({ hooks: groupHooks(plan.hooks, (hook) => hookGroup(hook, plan)) });
    }
    const entries = [...servers.map((server) => [server.name, serverEntry(server, plan)]), ...plan.declaredServers];
    if (entries.length > 0) {
      files['.mcp.json'] = jsonFile({ mcpServers: Object.fromEntries(entries) });
    }
    return files;
  },
};
