import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: 'my-plugin', description: 'Stops force pushes, and counts words.' },
  targets: ['claude', 'codex', 'gemini'],
});
