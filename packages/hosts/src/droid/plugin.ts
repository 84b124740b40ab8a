import { nestedDeadlines, type Server } from '@agent-bundle/runtime/host';
import { followUpdate, hookLine } from '../common/hook-line.ts';
import { claudeLikeMarketplace, claudeLikePlugin, toolMatcher } from '../common/plugin.ts';
import { callSeconds } from '../common/servers.ts';
import type { PluginPlan } from '../host.ts';
import { droidContent } from './content.ts';
import { droidMcpToolName, droidTools } from './tools.ts';

export const rootPlaceholder = '${DROID_PLUGIN_ROOT}';

const root = 'plugin_root';

/** Droid pastes the path into a command as it is, and no variable holds it. In a quoted here-document it stays text. */
const readRoot = `IFS= read -r ${root} <<'END_OF_PLUGIN_ROOT'\n${rootPlaceholder}\nEND_OF_PLUGIN_ROOT\n`;

/** Droid also passes these fields of a payload as variables. Each hook would then have an environment of its own. */
const payloadVariables = [
  'session_id transcript_path cwd permission_mode hook_event_name message_id tool_name tool_response prompt has_images',
  'source previous_session_id calling_session_id CLAUDE_ENV_FILE reason session_duration_ms message_count',
  'stop_hook_active tool_execution_count elapsed_time task_name task_result task_error',
  'trigger custom_instructions estimated_tokens message notification_type',
].join(' ');

/** Droid tells a server nothing of its folder. Unless the placeholder was replaced, the server is the newest copy installed. */
function serverStart({ name }: Server, plan: PluginPlan): object {
  const { program, flags, file, args } = plan.serverCommand(name);
  const copies = `"\${FACTORY_HOME_OVERRIDE:-$HOME}"/.factory/plugins/cache/*/${plan.manifest.plugin.name}-${'?'.repeat(12)}/*`;
  const findRoot = `case $1 in /*) ${root}=$1;; *) ${root}=$(ls -dt ${copies} | head -n 1);; esac`;
  const start = ['exec', program, ...flags, `"$${root}/${file}"`, ...args].join(' ');
  return { command: 'sh', args: ['-c', `${findRoot}; ${start}`, 'sh', rootPlaceholder] };
}

/** Droid prefers it to Claude Code's, so a repository that has both gives each host its own build. */
export const droidMarketplace = claudeLikeMarketplace('.factory-plugin/marketplace.json');

export const droidPlugin = claudeLikePlugin({
  content: droidContent,
  mcpToolName: droidMcpToolName,
  maxMcpToolNameLength: 64,
  marketplace: droidMarketplace,
  manifestFile: '.factory-plugin/plugin.json',
  hook(hook, plan) {
    const serverTools = `^(${plan.manifest.servers.map(({ name }) => name).join('|')})___`;
    const prepare = `unset ${payloadVariables}; ${followUpdate(root)}`;
    return {
      matcher: hook.joinsCalls ? serverTools : toolMatcher(hook.tools, droidTools),
      command: readRoot + hookLine(hook, plan, { root, prepare, supervises: true }),
      timeout: nestedDeadlines(hook.timeout).host,
    };
  },
  servers: {
    file: 'mcp.json',
    root: rootPlaceholder,
    fields: (server, plan) => ({ type: 'stdio', ...serverStart(server, plan), timeout: callSeconds(server) * 1000 }),
  },
});
