import { type Hook, nestedDeadlines, type Server } from '@agent-bundle/runtime/host';
import { argumentsOf, callSeconds, groupHooks, jsonFile, toolMatcher } from '../common/files.ts';
import { hookLine } from '../common/hook-line.ts';
import { hostPidAssignment } from '../common/host-pid.ts';
import type { Host, PluginPlan } from '../host.ts';
import type { Files } from '../content.ts';
import { geminiCodec } from './codec.ts';
import { geminiContent } from './content.ts';
import { geminiMcpToolName } from './names.ts';
import { extensionSettings, geminiSettingSources, variablesForServer } from './settings.ts';
import { geminiSimulator } from './simulator.ts';
import { geminiTools } from './tools.ts';

const hookEnvironment = {
  // Gemini CLI pastes the path into a command as it is. Through a variable, any character in it stays text.
  PLUGIN_ROOT: '${extensionPath}',
  // Whatever a start-up file prints would void the answer, a deny included. With these, bash reads none.
  SHLVL: '1',
  BASH_ENV: '',
};

function hookGroup(hook: Hook, plan: PluginPlan): object {
  const { plugin, servers, settings } = plan.manifest;
  const command = hookLine(hook, plan, {
    root: 'PLUGIN_ROOT',
    advice: 'If it was removed, start a new session.',
    // In GitHub Actions it hides all but a few variables from hooks, so the worker reads settings from its process.
    assignments: hook.joinsCalls || settings.length > 0 ? [hostPidAssignment] : [],
    supervises: true,
  });
  return {
    matcher: hook.joinsCalls
      ? `^mcp_(${servers.map(({ name }) => name).join('|')})_`
      : toolMatcher(hook.tools, geminiTools),
    hooks: [
      {
        type: 'command',
        // Of handlers with the same name and command, only one runs.
        name: `${plugin.name}:${hook.id}`,
        command,
        env: hookEnvironment,
        timeout: nestedDeadlines(hook.timeout).host * 1000,
      },
    ],
  };
}

function serverEntry(server: Server, plan: PluginPlan): object {
  const command = plan.serverCommand(server.name);
  return {
    command: command.program,
    args: argumentsOf(command, '${extensionPath}'),
    timeout: callSeconds(server) * 1000,
    env: variablesForServer(plan.manifest),
  };
}

export const gemini: Host = {
  title: 'Gemini CLI',
  codec: geminiCodec,
  simulator: geminiSimulator,
  content: geminiContent,
  toolNames: Object.keys(geminiTools.tools),
  mcpToolName: geminiMcpToolName,
  maxMcpToolNameLength: 63,
  settingSources: geminiSettingSources,

  files(plan) {
    const { plugin, servers, settings } = plan.manifest;
    const entries = [...servers.map((server) => [server.name, serverEntry(server, plan)]), ...plan.declaredServers];
    const mcpServers = entries.length > 0 ? Object.fromEntries(entries) : undefined;
    const files: Files = {
      'gemini-extension.json': jsonFile({ ...plugin, settings: extensionSettings(settings), mcpServers }),
    };
    if (plan.hooks.length > 0) {
      files['hooks/hooks.json'] = jsonFile({ hooks: groupHooks(plan.hooks, (hook) => hookGroup(hook, plan)) });
    }
    return files;
  },
};
