import { type Hook, nestedDeadlines } from '@agent-bundle/runtime/host';
import { hookLine, hostPidAssignment, quietBash } from '../common/hook-line.ts';
import { claudeLikePlugin, toolMatcher } from '../common/plugin.ts';
import { callSeconds } from '../common/servers.ts';
import type { PluginPlan } from '../host.ts';
import { qwenContent } from './content.ts';
import { qwenMcpToolName, qwenTools } from './tools.ts';

export const manifestFile = 'qwen-extension.json';
const root = 'AGENT_BUNDLE_EXTENSION';

// Qwen Code pastes the plugin's folder into a command as it is. Through a variable, any character in it stays text.
// It fills a handler's `env` only in the manifest, so hooks are listed there.
const env = { [root]: '${extensionPath}', ...quietBash };

function toHandler(hook: Hook, plan: PluginPlan): { matcher?: string; command: string; [field: string]: unknown } {
  const { plugin, servers } = plan.manifest;
  const serverTools = `^mcp__(${servers.map(({ name }) => name).join('|')})__`;
  const prepare = [
    // It also pastes its own variables into the manifest. So one that a route starts must not inherit ours,
    `export -n ${root}`,
    // and a folder with "$USER" in its name comes out as another.
    `[ -d "$${root}" ] || ${root}="\${QWEN_HOME:-\${HOME-}/.qwen}/extensions/${plugin.name}"`,
  ].join('; ');
  return {
    matcher: hook.joinsCalls ? serverTools : toolMatcher(hook.tools, qwenTools),
    // Of handlers with the same name, only one runs.
    name: `${plugin.name}:${hook.id}`,
    command: hookLine(hook, plan, {
      root,
      prepare,
      assignments: [hostPidAssignment],
      supervises: true,
      mayUseCmd: true,
    }),
    env,
    timeout: nestedDeadlines(hook.timeout).host,
  };
}

export const qwenPlugin = claudeLikePlugin({
  content: qwenContent,
  mcpToolName: qwenMcpToolName,
  maxMcpToolNameLength: 63,
  manifestFile,
  hook: toHandler,
  hooksInManifest: true,
  servers: {
    root: '${extensionPath}',
    // Otherwise the model must search for a tool before it can see it.
    fields: (server) => ({ timeout: callSeconds(server) * 1000, alwaysLoadTools: true }),
  },
});
