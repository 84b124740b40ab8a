import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: 'worktree-proximity', description: 'Warns parallel coding agents before their edits collide.' },
  targets: ['claude', 'codex', 'copilot', 'cursor', 'droid', 'gemini', 'opencode', 'pi', 'qwen'],
  notices: true,
  postgres: true,
  settings: {
    trunk: {
      type: 'string',
      default: '',
      project: true,
      description: "The branch that work is merged into. By default the remote's default branch, or main.",
    },
    // It runs code, so a repository may not set it.
    check: {
      type: 'string',
      default: '',
      description:
        "A command, such as `tsc -b`, to run on the would-be merge of two pieces of work. It runs the agents' code, outside any sandbox.",
    },
  },
});
