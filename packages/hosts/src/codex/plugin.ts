import { nestedDeadlines, userVariables } from '@agent-bundle/runtime/host';
import { followUpdate, hookLine, hostPidAssignment } from '../common/hook-line.ts';
import { claudeLikePlugin, toolMatcher } from '../common/plugin.ts';
import { callSeconds } from '../common/servers.ts';
import type { MarketplaceFormat } from '../installer.ts';
import { codexCapabilities } from './capabilities.ts';
import { codexContent } from './content.ts';
import { shellVariable } from './shell.ts';
import { codexMcpToolName, codexTools } from './tools.ts';

/** Codex allows its last hook no more, and warns of a higher value. */
const sessionEndSeconds = 3;

/** What Codex needs to reach its model, when a tool starts it for `model.ask`. */
const accountVariables =
  'CODEX_HOME CODEX_API_KEY OPENAI_API_KEY OPENAI_BASE_URL AZURE_OPENAI_API_KEY HTTPS_PROXY https_proxy NO_PROXY no_proxy SSL_CERT_FILE'.split(
    ' ',
  );

/** Codex installs only from a marketplace. */
export const codexMarketplace: MarketplaceFormat = {
  file: '.agents/plugins/marketplace.json',
  source: (path) => ({ source: 'local', path }),
  header: ({ name }) => ({ name }),
};

export const codexPlugin = claudeLikePlugin({
  content: codexContent,
  mcpToolName: codexMcpToolName,
  maxMcpToolNameLength: 128,
  marketplace: codexMarketplace,
  manifestFile: '.codex-plugin/plugin.json',
  hook: (hook, plan) => ({
    matcher: toolMatcher(hook.tools, codexTools),
    command: hookLine(hook, plan, {
      root: 'PLUGIN_ROOT',
      mayUseCmd: true,
      prepare: followUpdate('PLUGIN_ROOT'),
      assignments: [`${shellVariable}="$0"`, ...(hook.joinsCalls ? [hostPidAssignment] : [])],
    }),
    timeout: hook.event === 'session/end' ? sessionEndSeconds : nestedDeadlines(hook.timeout).host,
    onFailure: hook.blocks ? 'block' : undefined,
    // Its own limit counts tokens, and would cut an answer that is within ours.
    additionalContextLimit: codexCapabilities.events[hook.event]?.context ? 0 : undefined,
  }),
  servers: {
    file: '.mcp.json',
    root: '.',
    fields: (server, { manifest }) => ({
      // Codex gives a server no variable for the plugin's folder, only this way to start in it.
      cwd: '.',
      tool_timeout_sec: callSeconds(server),
      env_vars: [
        'AGENT_BUNDLE_WORKER',
        'HOSTNAME',
        ...userVariables(manifest),
        ...(manifest.talks?.includes('model') ? accountVariables : []),
      ],
    }),
  },
});
