import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: {
    name: 'quality-gate',
    description: 'Formats each edit, type-checks in the background, and keeps the agent at work while tests fail.',
  },
  targets: ['claude', 'codex', 'copilot', 'cursor', 'droid', 'gemini', 'opencode', 'pi', 'qwen'],
  settings: {
    formatCommand: { type: 'string', default: 'auto', description: 'Formats the files named after it. Or "off".' },
    typecheckCommand: { type: 'string', default: 'auto', description: 'Checks types after an edit. Or "off".' },
    testCommand: { type: 'string', default: 'auto', description: 'Must pass before the agent stops. Or "off".' },
    maxAttempts: { type: 'number', default: 3, description: 'How often in a row failing tests send the agent back.' },
  },
});
