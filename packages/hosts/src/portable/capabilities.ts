import type { Capabilities } from '@agent-bundle/runtime/host';
import { codexCapabilities } from '../codex/capabilities.ts';
import { portableMcpLimits } from './mcp-limits.ts';

/** Agent Plugins 1.0 has no hooks. Any client may load the server, so it assumes what is safe in all of them. */
export const portableCapabilities: Capabilities = {
  events: {},
  mcp: {
    limits: portableMcpLimits,
    structuredHidesText: true,
    joinsThroughHook: false,
    experimental: codexCapabilities.mcp.experimental,
  },
};
