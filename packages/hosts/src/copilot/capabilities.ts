import type { Capabilities } from '@agent-bundle/runtime/host';
import { nativeEvents } from '../common/capabilities.ts';

export const copilotCapabilities: Capabilities = {
  // A name that starts with a capital would select another dialect, in which most answers have no effect.
  events: {
    'session/start': { native: ['sessionStart'], context: true, decisions: [], causes: ['startup', 'resume'] },
    'session/end': { native: ['sessionEnd'], context: false, decisions: [] },
    // It keeps only the context of the last hook that gives any.
    'prompt/submit': {
      native: ['userPromptSubmitted'],
      context: true,
      crowded: true,
      room: { answers: 1 },
      decisions: ['deny'],
    },
    'tool/before': { native: ['preToolUse'], context: true, decisions: ['deny', 'ask', 'allow'], rewrite: true },
    'tool/after': {
      native: ['postToolUse', 'postToolUseFailure'],
      context: true,
      // It joins the context of all hooks, and cuts that at about 10,200 characters.
      crowded: true,
      room: { characters: 10_000 },
      decisions: [],
      rewrite: true,
      except: { postToolUseFailure: { context: true, decisions: [], rewrite: false } },
    },
    'permission/request': { native: ['permissionRequest'], context: false, decisions: ['deny', 'allow'] },
    'agent/start': { native: ['subagentStart'], context: true, decisions: [] },
    'agent/stop': { native: ['subagentStop'], context: false, decisions: ['continue'] },
    stop: { native: ['agentStop'], context: false, decisions: ['continue'] },
    'compact/before': { native: ['preCompact'], context: false, decisions: [] },
    // Context here would start a turn.
    notification: { native: ['notification'], context: false, decisions: [] },
    ...nativeEvents('copilot', { silent: ['errorOccurred', 'preMcpToolCall', 'userPromptTransformed'] }),
  },
  watches: [{ event: 'agent/start' }],
  features: {
    transcript: true,
    'model.ask': {
      only: 'It hides a provider or token that is set by variables from plugins, unless the person passes those on.',
    },
    wake: { not: 'Only an extension can start a turn, and extensions load only under `--experimental`.' },
    elicit: true,
    stopCap: 8,
    cli: { only: "It has no word for the plugin's folder in an agent." },
    lspServers: true,
  },
  mcp: {
    limits: { message: 10 * 2 ** 20 },
    // It hides nothing, but the model would get the value twice.
    structuredHidesText: true,
    joinsThroughHook: false,
    tagEvent: 'native/copilot/preMcpToolCall',
  },
};
