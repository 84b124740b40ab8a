import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: 'worktree-proximity', description: 'Warns parallel coding agents before their edits collide.' },
  targets: ['claude', 'codex', 'gemini'],
  notices: true,
  postgres: true,
});
