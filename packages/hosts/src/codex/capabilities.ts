import type { Capabilities } from '@agent-bundle/runtime/host';
import { claudeLikeEvents, nativeEvents } from '../common/capabilities.ts';
import { codexMcpLimits } from './mcp-limits.ts';

/** Declaring it makes Codex tell a server the caller's directory. */
export const sandboxStateMeta = 'codex/sandbox-state-meta';

export const codexCapabilities: Capabilities = {
  events: { ...claudeLikeEvents, ...nativeEvents('codex', { silent: ['Interrupt'] }) },
  mcp: {
    limits: codexMcpLimits,
    structuredHidesText: true,
    joinsThroughHook: false,
    resourceTool: 'read_mcp_resource',
    experimental: { [sandboxStateMeta]: {} },
  },
};
