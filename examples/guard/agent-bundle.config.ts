import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: 'guard', description: 'Stops destructive shell commands and reads of secret files.' },
  targets: ['claude', 'codex', 'copilot', 'cursor', 'droid', 'gemini', 'opencode', 'pi', 'qwen'],
  settings: {
    ask: {
      type: 'list',
      description: 'More commands to ask about, such as "make deploy".',
      default: [],
      project: 'add',
    },
    deny: { type: 'list', description: 'More commands to deny.', default: [], project: 'add' },
    allow: { type: 'list', description: 'Commands, or names of rules, that the guard leaves alone.', default: [] },
  },
});
