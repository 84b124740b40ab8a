import type { Capabilities } from '@agent-bundle/runtime/host';
import { nativeEvents } from '../common/native-events.ts';
import { codexMcpLimits } from './mcp-limits.ts';

/** Declaring it makes Codex tell a server the caller's directory. */
export const sandboxStateMeta = 'codex/sandbox-state-meta';

export const codexCapabilities: Capabilities = {
  events: {
    'session/start': { native: ['SessionStart'], context: true, decisions: [] },
    'session/end': { native: ['SessionEnd'], context: false, decisions: [] },
    'prompt/submit': { native: ['UserPromptSubmit'], context: true, decisions: ['deny'] },
    'tool/before': { native: ['PreToolUse'], context: true, decisions: ['deny'], rewrite: true },
    'tool/after': { native: ['PostToolUse'], context: true, decisions: [], rewrite: true },
    'permission/request': { native: ['PermissionRequest'], context: false, decisions: ['deny', 'allow'] },
    'agent/start': { native: ['SubagentStart'], context: true, decisions: [] },
    'agent/stop': { native: ['SubagentStop'], context: false, decisions: ['continue'] },
    stop: { native: ['Stop'], context: false, decisions: ['continue'] },
    'compact/before': { native: ['PreCompact'], context: false, decisions: [] },
    'compact/after': { native: ['PostCompact'], context: false, decisions: [] },
    ...nativeEvents('codex', { silent: ['Interrupt'] }),
  },
  mcp: {
    limits: codexMcpLimits,
    structuredHidesText: true,
    joinsThroughHook: false,
    resourceTool: 'read_mcp_resource',
    experimental: { [sandboxStateMeta]: {} },
  },
};
