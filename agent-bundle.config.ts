import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: 'agent-bundle', description: 'Teaches an agent to write agent-bundle routes, and checks each edit.' },
  targets: ['claude', 'codex', 'copilot', 'cursor', 'droid', 'gemini', 'opencode', 'pi', 'qwen'],
});
