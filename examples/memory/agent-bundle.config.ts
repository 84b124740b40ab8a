import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: 'memory', description: "Remembers a repository's decisions and brings up the relevant ones." },
  targets: ['claude', 'codex', 'copilot', 'cursor', 'droid', 'gemini', 'opencode', 'pi', 'qwen', 'portable'],
});
