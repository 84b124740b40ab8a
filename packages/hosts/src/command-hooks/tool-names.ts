import type { ToolKind } from '@agent-bundle/runtime/host';

/** Claude Code's tools that every host's tools of a kind are shown as. */
export const toolsByKind = {
  shell: ['Bash'],
  read: ['Read', 'Grep', 'Glob'],
  edit: ['Write', 'Edit', 'NotebookEdit'],
  agent: ['Agent'],
} satisfies Partial<Record<ToolKind, string[]>>;

/** Its tools of no kind, with the name of each host's own. */
export const otherTools: Record<string, Record<string, string>> = {
  WebFetch: {
    gemini: 'web_fetch',
    qwen: 'web_fetch',
    copilot: 'web_fetch',
    opencode: 'webfetch',
    droid: 'FetchUrl',
    cursor: 'WebFetch',
  },
  WebSearch: {
    gemini: 'google_web_search',
    qwen: 'web_search',
    copilot: 'web_search',
    opencode: 'websearch',
    droid: 'WebSearch',
    cursor: 'WebSearch',
  },
  Skill: { gemini: 'activate_skill', qwen: 'skill', copilot: 'skill', opencode: 'skill', droid: 'Skill' },
  TodoWrite: { gemini: 'write_todos', qwen: 'todo_write', opencode: 'todowrite', droid: 'TodoWrite' },
  ExitPlanMode: { gemini: 'exit_plan_mode', qwen: 'exit_plan_mode', opencode: 'plan_exit', droid: 'ExitSpecMode' },
  AskUserQuestion: {
    gemini: 'ask_user',
    qwen: 'ask_user_question',
    copilot: 'ask_user',
    opencode: 'question',
    droid: 'AskUser',
  },
};

export function otherToolName(host: string, name: string): string {
  return Object.keys(otherTools).find((tool) => otherTools[tool]![host] === name) ?? name;
}

/** What one of a host's tools of the kind `read` does. To list a folder is to glob it. */
export function readingTool(name: string): 'Read' | 'Grep' | 'Glob' {
  if (/grep|^rg$|^search_file_content$/i.test(name)) return 'Grep';
  return /^(glob|find|file_search|ls|list_directory)$/i.test(name) ? 'Glob' : 'Read';
}
