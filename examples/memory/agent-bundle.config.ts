import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: {
    name: 'memory',
    description: "Remembers a repository's decisions and sessions, and brings up the relevant ones.",
  },
  targets: ['claude', 'codex', 'copilot', 'cursor', 'droid', 'gemini', 'opencode', 'pi', 'qwen', 'portable'],
  postgres: true,
  settings: {
    summarize: { type: 'boolean', description: 'Sum up each session as it ends, with one model call.', default: true },
    model: { type: 'string', description: "The model that sums up, as the host names it. By default, the host's own." },
  },
});
