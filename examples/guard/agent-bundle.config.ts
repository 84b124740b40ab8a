import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: 'guard', description: 'Stops destructive shell commands and reads of secret files.' },
  targets: ['claude', 'codex', 'copilot', 'cursor', 'droid', 'gemini', 'opencode', 'pi', 'qwen'],
});
