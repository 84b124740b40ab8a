import type { Capabilities } from '@agent-bundle/runtime/host';
import { codexCapabilities } from '../codex/capabilities.ts';

/** Agent Plugins 1.0 has no hooks. Any client may load the server, so it assumes what is safe in all of them. */
export const portableCapabilities: Capabilities = {
  events: {},
  mcp: {
    // Codex is stricter with this format than with its own. The message size is the default of MCP's own SDK.
    limits: { ...codexCapabilities.mcp.limits, message: 10 * 2 ** 20, description: 1000 },
    structuredHidesText: true,
    joinsThroughHook: false,
    experimental: codexCapabilities.mcp.experimental,
  },
};
