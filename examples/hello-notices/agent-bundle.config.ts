import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: 'hello-notices', description: 'Tells an agent when another edits a file after it.' },
  targets: ['claude', 'codex', 'gemini'],
  // Adds the hooks that deliver notices.
  notices: true,
});
