import type { Capabilities } from '@agent-bundle/runtime/host';
import { nativeEvents } from '../common/capabilities.ts';

export const piCapabilities: Capabilities = {
  events: {
    'session/start': {
      native: ['session_start'],
      context: true,
      decisions: [],
      causes: ['startup', 'resume', 'clear', 'fork', 'reload'],
    },
    'session/end': { native: ['session_shutdown'], context: false, decisions: [] },
    'prompt/submit': { native: ['input'], context: true, decisions: ['deny'] },
    // Pi has no permission prompt to skip.
    'tool/before': { native: ['tool_call'], context: true, decisions: ['deny', 'ask'], rewrite: true },
    'tool/after': { native: ['tool_result'], context: true, decisions: [], rewrite: true },
    stop: { native: ['agent_before_settle'], context: false, decisions: ['continue'] },
    'compact/before': { native: ['session_before_compact'], context: false, decisions: [] },
    'compact/after': { native: ['session_compact'], context: false, decisions: [] },
    ...nativeEvents('pi', {
      silent: [
        'agent_start',
        'agent_end',
        'agent_settled',
        'turn_start',
        'turn_end',
        'user_bash',
        'model_select',
        'thinking_level_select',
        'session_info_changed',
        'session_before_switch',
        'session_before_fork',
        'session_before_tree',
        'session_tree',
        'session_compact_failed',
        'ui_prompt_start',
        'ui_prompt_end',
      ],
    }),
  },
  features: {
    transcript: true,
    'model.ask': true,
    wake: true,
    elicit: { not: 'It declares no elicitation to an MCP server.' },
    stopCap: Infinity,
    cli: true,
    lspServers: { not: 'A plugin cannot add a language server there.' },
  },
  mcp: {
    // Its validator takes only ASCII in a URL.
    limits: { message: 16 * 2 ** 20, misreadKeywords: ['format'] },
    structuredHidesText: false,
    joinsThroughHook: true,
  },
};
