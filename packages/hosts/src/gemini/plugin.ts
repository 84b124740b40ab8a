import { asidePrefix, nestedDeadlines, type Setting, storeVariables } from '@agent-bundle/runtime/host';
import { hookLine, hostPidAssignment, quietBash } from '../common/hook-line.ts';
import { claudeLikePlugin, describeSetting, toolMatcher } from '../common/plugin.ts';
import { callSeconds, unlessEmpty } from '../common/servers.ts';
import type { PluginFormat } from '../host.ts';
import { geminiContent } from './content.ts';
import { refusalForQwen } from './in-qwen.ts';
import { geminiMcpToolName, geminiTools } from './tools.ts';

const hookEnvironment = {
  // Gemini CLI pastes the path into a command as it is. Through a variable, any character in it stays text.
  PLUGIN_ROOT: '${extensionPath}',
  ...quietBash,
};

/** A name of its own, because Gemini CLI expands each `$` in what it passes this way. */
function requestedVariable({ variable }: Setting): string {
  return `AGENT_BUNDLE_${variable}`;
}

/** Hooks and servers get what the user stores for it in the same variable. */
function settingEntry(setting: Setting): object {
  const { key, variable, secret } = setting;
  return { name: key, description: describeSetting(setting), envVar: variable, sensitive: secret };
}

/** What Gemini CLI needs to reach its model, when a tool starts it for `model.ask`. */
const accountVariables = ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_APPLICATION_CREDENTIALS'];

const extension = claudeLikePlugin({
  content: geminiContent,
  mcpToolName: geminiMcpToolName,
  maxMcpToolNameLength: 63,
  settingSources: (setting) => [setting.variable, requestedVariable(setting)],
  manifestFile: 'gemini-extension.json',
  manifest: ({ manifest: { settings } }) => (settings.length > 0 ? { settings: settings.map(settingEntry) } : {}),
  hook(hook, plan) {
    const { plugin, servers, settings } = plan.manifest;
    const serverTools = `^mcp_(${servers.map(({ name }) => name).join('|')})_`;
    // In GitHub Actions it hides all but a few variables from hooks, so the worker reads settings from its process.
    const assignments = hook.joinsCalls || settings.length > 0 ? [hostPidAssignment] : [];
    return {
      matcher: hook.joinsCalls ? serverTools : toolMatcher(hook.tools, geminiTools),
      // Of handlers with the same name and command, only one runs.
      name: `${plugin.name}:${hook.id}`,
      command: hookLine(hook, plan, { root: 'PLUGIN_ROOT', assignments, supervises: true }),
      env: hookEnvironment,
      timeout: nestedDeadlines(hook.timeout).host * 1000,
    };
  },
  servers: {
    root: '${extensionPath}',
    fields: (server, { manifest }) => ({
      timeout: callSeconds(server) * 1000,
      // From the user's shell, a server gets a variable that looks like a secret only by asking for it.
      env: unlessEmpty([
        ...manifest.settings.map((setting) => [requestedVariable(setting), `\${${setting.variable}}`] as const),
        ...[...storeVariables(manifest), ...(manifest.talks?.includes('model') ? accountVariables : [])].map(
          (name) => [asidePrefix + name, `\${${name}:-}`] as const,
        ),
      ]),
    }),
  },
});

export const geminiPlugin: PluginFormat = {
  ...extension,
  files: (plan) => ({ ...extension.files(plan), ...refusalForQwen(plan) }),
};
