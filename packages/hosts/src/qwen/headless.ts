import { asPlainText, type Headless, modelOption } from '../headless.ts';
import { qwenTools } from './tools.ts';

/** No option takes all tools away. These are those that the table leaves out, and that a headless session offers. */
const otherTools = `cron_create cron_delete cron_list enter_worktree exit_worktree get_goal list_agents loop_wakeup
  read_mcp_resource record_artifact report_findings send_message skill task_stop todo_write tool_call tool_search
  update_goal web_fetch web_search`;

export const askQwen: Headless = (question, { run, model }) => {
  const tools = [...Object.keys(qwenTools.tools), ...otherTools.split(/\s+/)];
  // The limit ends the run before any tool that a later version adds.
  const args = ['--safe-mode', '--chat-recording=false', '--max-tool-calls=0', `--exclude-tools=${tools.join(',')}`];
  // Even with no tools, an `@path` in the question would attach that file.
  return run([...args, ...modelOption(model)], { input: asPlainText(question).replaceAll('@', '\\@') });
};
