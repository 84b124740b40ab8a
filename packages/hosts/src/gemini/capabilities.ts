import type { Capabilities } from '@agent-bundle/runtime/host';
import { nativeEvents } from '../common/capabilities.ts';

export const geminiCapabilities: Capabilities = {
  events: {
    'session/start': { native: ['SessionStart'], context: true, decisions: [], causes: ['startup', 'resume', 'clear'] },
    'session/end': { native: ['SessionEnd'], context: false, decisions: [] },
    'prompt/submit': { native: ['BeforeAgent'], context: true, decisions: ['deny'] },
    // "ask" hangs a headless run, which a hook cannot tell from any other, and "allow" skips no prompt.
    'tool/before': { native: ['BeforeTool'], context: false, decisions: ['deny'], rewrite: true },
    'tool/after': { native: ['AfterTool'], context: true, decisions: [], rewrite: true },
    stop: { native: ['AfterAgent'], context: false, decisions: ['continue'] },
    notification: { native: ['Notification'], context: false, decisions: [], causes: ['permission_prompt'] },
    // PreCompress is no `compact/before`: it fires before nearly every request, and does not say if anything follows.
    ...nativeEvents('gemini', { silent: ['BeforeModel', 'AfterModel', 'BeforeToolSelection', 'PreCompress'] }),
  },
  watches: [
    { event: 'tool/before', tools: ['agent'] },
    { event: 'tool/after', tools: ['agent'] },
    { event: 'prompt/submit' },
  ],
  features: {
    transcript: {
      only: 'While subagents run, an agent is known by its open tool call. It is unavailable if two have the same.',
    },
    'model.ask': true,
    cli: true,
    lspServers: { not: 'A plugin cannot add a language server there.' },
    wake: { not: 'A plugin has no way to start a turn there.' },
    elicit: { not: 'It declares no elicitation to an MCP server.' },
    stopCap: Infinity,
  },
  mcp: {
    limits: {
      message: 10 * 2 ** 20,
      // Its validator says that 0.3 is no multiple of 0.1, takes only ASCII in a URL, and checks the added argument's name.
      misreadKeywords: ['format', 'multipleOf', 'propertyNames'],
      parsesFirstText: true,
      addedArguments: ['wait_for_previous'],
    },
    structuredHidesText: false,
    joinsThroughHook: true,
  },
};
