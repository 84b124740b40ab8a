import type { Capabilities } from '@agent-bundle/runtime/host';
import { nativeEvents } from '../common/capabilities.ts';
import { allAnnouncements, raised } from './events.ts';

/** Those of version 2. The codec narrows them for each call of version 1. */
export const opencodeCapabilities: Capabilities = {
  events: {
    // Its context goes with the first prompt, which a route may still refuse.
    'session/start': {
      native: [raised.sessionStart],
      context: true,
      crowded: true,
      decisions: [],
      causes: ['startup', 'resume', 'compact'],
    },
    'session/end': { native: [raised.sessionEnd], context: false, decisions: [] },
    'prompt/submit': { native: [raised.prompt], context: true, decisions: ['deny'] },
    'tool/before': { native: [raised.toolBefore], context: false, decisions: ['deny', 'ask', 'allow'], rewrite: true },
    'tool/after': { native: [raised.toolAfter], context: true, decisions: [], rewrite: true },
    'permission/request': { native: [raised.permission], context: false, decisions: ['deny', 'allow'] },
    'agent/start': { native: [raised.subagentStart], context: true, decisions: [] },
    'agent/stop': { native: [raised.subagentStop], context: false, decisions: ['continue'] },
    stop: { native: [raised.idle], context: false, decisions: ['continue'] },
    'compact/before': { native: [raised.compacting], context: false, decisions: [] },
    'compact/after': { native: [raised.compacted], context: false, decisions: [] },
    ...nativeEvents('opencode', { silent: allAnnouncements }),
  },
  features: {
    transcript: true,
    'model.ask': true,
    wake: true,
    elicit: { only: 'Only in version 2. Under `opencode run` nobody answers, and the tool waits out its timeout.' },
    stopCap: Infinity,
    cli: true,
    lspServers: { only: 'Only version 1 starts one, and only if the person has turned `lsp` on.' },
  },
  mcp: { limits: { message: 10 * 2 ** 20 }, structuredHidesText: false, joinsThroughHook: true },
};
