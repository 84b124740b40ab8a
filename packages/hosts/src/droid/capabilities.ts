import type { Capabilities } from '@agent-bundle/runtime/host';
import { nativeEvents } from '../common/capabilities.ts';

export const droidCapabilities: Capabilities = {
  events: {
    'session/start': { native: ['SessionStart'], context: true, decisions: [] },
    'session/end': { native: ['SessionEnd'], context: false, decisions: [] },
    'prompt/submit': {
      native: ['UserPromptSubmit'],
      context: true,
      // It keeps only the context of the first hook that gives any.
      crowded: true,
      room: { answers: 1 },
      decisions: ['deny'],
      gap: '"droid exec" raises no event for its prompt.',
    },
    'tool/before': { native: ['PreToolUse'], context: false, decisions: ['deny', 'allow'], rewrite: true },
    // It keeps the first context in JSON, and the first text that comes with exit code 2.
    'tool/after': { native: ['PostToolUse'], context: true, room: { answers: 2 }, decisions: [], hidesFailures: true },
    // A subagent is a session of its own. SubagentStop comes too late to keep it at work, and does not say which it was.
    'agent/start': { native: ['SessionStart'], context: true, decisions: [] },
    'agent/stop': { native: ['Stop'], context: false, decisions: ['continue'] },
    stop: { native: ['Stop'], context: false, decisions: ['continue'] },
    'compact/before': { native: ['PreCompact'], context: false, decisions: [] },
    notification: { native: ['Notification'], context: false, decisions: [] },
    ...nativeEvents('droid', { silent: ['SubagentStop'] }),
  },
  features: {
    transcript: true,
    'model.ask': true,
    wake: { not: 'A plugin has no way to start a turn there.' },
    elicit: { not: 'It declares no elicitation to an MCP server.' },
    stopCap: Infinity,
    cli: { only: "It has no word for the plugin's folder in a command." },
    lspServers: { not: 'A plugin cannot add a language server there.' },
  },
  mcp: { limits: { message: 16 * 2 ** 20 }, structuredHidesText: false, joinsThroughHook: true },
};
