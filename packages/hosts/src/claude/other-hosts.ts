import type { Fields } from '../common/fields.ts';

/**
 * What other hosts call the tools that Claude Code names otherwise. They install a Claude plugin,
 * in which a guard would then match nothing and say nothing.
 */
export const otherHostsTools = Object.values({
  qwen: ['run_shell_command', 'read_file', 'grep_search', 'glob', 'write_file', 'edit', 'notebook_edit', 'agent'],
  droid: ['Execute', 'LS', 'Create', 'ApplyPatch'],
  codex: ['apply_patch', 'view_image'],
  cursor: ['Shell', 'Delete'],
}).flat();

export const onlyClaudeCode =
  'This build works in Claude Code only: uninstall it from any other host, where it guards nothing, and install the build for that host from artifact/.';

/** Their payloads look like Claude Code's, but name files under other keys. A guard would judge the wrong call. */
export function assertClaudeCode(native: Fields, env: NodeJS.ProcessEnv): void {
  // Codex and Copilot CLI give the plugin's folder under both names.
  const hasOwnRoot = env.PLUGIN_ROOT !== undefined && env.PLUGIN_ROOT === env.CLAUDE_PLUGIN_ROOT;
  // Claude Code may inherit these variables, so the payload must agree.
  const isDroid = Boolean(env.DROID_PROJECT_DIR) && native.hook_event_name === 'PreToolUse' && !native.tool_use_id;
  const isQwen = Boolean(env.QWEN_PROJECT_DIR) && 'timestamp' in native;
  if (hasOwnRoot || isDroid || isQwen) throw new Error(onlyClaudeCode);
}
