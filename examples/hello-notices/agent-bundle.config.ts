import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: 'hello-notices', description: 'Tells an agent when another edits a file after it.' },
  targets: ['claude', 'codex', 'copilot', 'cursor', 'droid', 'gemini', 'opencode', 'pi', 'qwen'],
  // Adds the hooks that deliver notices.
  notices: true,
});
