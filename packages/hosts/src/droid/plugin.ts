import { nestedDeadlines } from '@agent-bundle/runtime/host';
import { followUpdate, hookLine } from '../common/hook-line.ts';
import { claudeLikeMarketplace, claudeLikePlugin, toolMatcher } from '../common/plugin.ts';
import { callSeconds } from '../common/servers.ts';
import { droidContent } from './content.ts';
import { rootPlaceholder, runFile } from './root.ts';
import { droidMcpToolName, droidTools } from './tools.ts';

const root = 'plugin_root';

/** Droid also passes these fields of a payload as variables. Each hook would then have an environment of its own. */
const payloadVariables = [
  'session_id transcript_path cwd permission_mode hook_event_name message_id tool_name tool_response prompt has_images',
  'source previous_session_id calling_session_id CLAUDE_ENV_FILE reason session_duration_ms message_count',
  'stop_hook_active tool_execution_count elapsed_time task_name task_result task_error',
  'trigger custom_instructions estimated_tokens message notification_type',
].join(' ');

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
      command: hookLine(hook, plan, { root, placeholder: rootPlaceholder, prepare, supervises: true, mayUseCmd: true }),
      timeout: nestedDeadlines(hook.timeout).host,
    };
  },
  servers: {
    file: 'mcp.json',
    root: rootPlaceholder,
    fields(server, plan) {
      const { file, args } = plan.serverCommand(server.name);
      return { type: 'stdio', ...runFile(file, args, plan.manifest.plugin.name), timeout: callSeconds(server) * 1000 };
    },
  },
});
