import { anonymous, type Capabilities } from '@agent-bundle/runtime/host';
import { codexCapabilities } from '../codex/capabilities.ts';
import { codexCodec } from '../codex/codec.ts';
import type { Codec } from '../host.ts';

/** Agent Plugins 1.0 has no hooks. Any client may load the server, so it assumes what is safe in all of them. */
export const capabilities: Capabilities = {
  events: {},
  features: {
    transcript: { not: 'The standard does not say which client runs a plugin.' },
    'model.ask': { not: 'The standard does not say which client runs a plugin.' },
    cli: { only: 'The format has skills, and no commands or agents.' },
    lspServers: { not: 'The format has no language servers.' },
    wake: { not: 'A plugin has no way to start a turn there.' },
    elicit: { only: 'Only where the client declares elicitation.' },
  },
  mcp: {
    // Codex is stricter with this format than with its own. The message size is the default of MCP's own SDK.
    limits: { ...codexCapabilities.mcp.limits, message: 10 * 2 ** 20, description: 1000 },
    structuredHidesText: true,
    joinsThroughHook: false,
    experimental: codexCapabilities.mcp.experimental,
  },
};

function noHooks(): never {
  throw new Error('A portable plugin has no hooks.');
}

export const codec: Codec = {
  decode: noHooks,
  readTool: noHooks,
  encode: noHooks,
  disableHint: noHooks,
  // The standard has no way to name a caller, but Codex loads this format and names it in its own way.
  identifyCaller: (request) =>
    'threadId' in request.meta
      ? codexCodec.identifyCaller(request)
      : { identity: anonymous('This client does not say who makes a call.') },
};
