import { type Hook, nestedDeadlines } from '@agent-bundle/runtime/host';
import { callSeconds, hooksFile, jsonFile, serverEntries, toolMatcher } from '../common/files.ts';
import { hookLine, hostPidAssignment } from '../common/hook-line.ts';
import type { PluginFormat, PluginPlan } from '../host.ts';
import { geminiContent } from './content.ts';
import { extensionSettings, geminiSettingSources, variablesForServer } from './settings.ts';
import { geminiMcpToolName, geminiTools } from './tools.ts';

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

export const geminiPlugin: PluginFormat = {
  manifestFile: 'gemini-extension.json',
  content: geminiContent,
  mcpToolName: geminiMcpToolName,
  maxMcpToolNameLength: 63,
  settingSources: geminiSettingSources,

  files(plan) {
    const { plugin, settings } = plan.manifest;
    const env = variablesForServer(plan.manifest);
    const mcpServers = serverEntries(plan, '${extensionPath}', (server) => ({
      timeout: callSeconds(server) * 1000,
      env,
    }));
    return {
      'gemini-extension.json': jsonFile({ ...plugin, settings: extensionSettings(settings), mcpServers }),
      ...hooksFile(plan.hooks, (hook) => hookGroup(hook, plan)),
    };
  },
};
