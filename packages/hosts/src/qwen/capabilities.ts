import type { Capabilities } from '@agent-bundle/runtime/host';
import { claudeLikeEvents, nativeEvents } from '../common/capabilities.ts';

export const qwenCapabilities: Capabilities = {
  events: {
    ...claudeLikeEvents,
    // The hook runs after the host's own permission flow, so "allow" skips nothing.
    'tool/before': { native: ['PreToolUse'], context: false, decisions: ['deny', 'ask'] },
    'tool/after': { native: ['PostToolUse', 'PostToolUseFailure'], context: true, decisions: [], rewrite: true },
    // Its context only fills a placeholder, which an agent's text seldom has.
    'agent/start': { native: ['SubagentStart'], context: false, decisions: [] },
    notification: { native: ['Notification'], context: false, decisions: [] },
    ...nativeEvents('qwen', {
      heard: ['PostToolBatch', 'UserPromptExpansion'],
      silent: [
        'InstructionsLoaded',
        'MessageDisplay',
        'PermissionDenied',
        'SessionDelete',
        'StopFailure',
        'TodoCompleted',
        'TodoCreated',
      ],
    }),
  },
  watches: [{ event: 'tool/before', tools: ['agent'] }, { event: 'agent/start' }, { event: 'stop' }],
  // After 60 seconds the call goes ahead. The rest is for starting a worker, and for the answer.
  longestHookSeconds: 40,
  features: {
    transcript: true,
    'model.ask': true,
    wake: {
      only: 'The turn raises no `prompt/submit`, so the notices arrive after its first call, or when it would end.',
    },
    elicit: { not: 'It declares no elicitation to an MCP server.' },
    stopCap: 7,
    cli: true,
    lspServers: { not: "Even under `--experimental-lsp` it starts a project's language servers, and not a plugin's." },
  },
  mcp: {
    // Its validator says that 0.3 is no multiple of 0.1, and takes only ASCII in a URL.
    limits: { message: 10 * 2 ** 20, misreadKeywords: ['format', 'multipleOf'] },
    structuredHidesText: false,
    joinsThroughHook: true,
  },
};
