import type { Capabilities } from '@agent-bundle/runtime/host';
import { claudeLikeEvents, nativeEvents } from '../common/capabilities.ts';

/** Declaring it makes Codex tell a server the caller's directory. */
export const sandboxStateMeta = 'codex/sandbox-state-meta';

export const codexCapabilities: Capabilities = {
  events: {
    ...claudeLikeEvents,
    'tool/after': { ...claudeLikeEvents['tool/after']!, hidesFailures: true },
    ...nativeEvents('codex', { silent: ['Interrupt'] }),
  },
  features: {
    transcript: true,
    'model.ask': true,
    wake: true,
    elicit: true,
    stopCap: Infinity,
    cli: true,
    lspServers: { not: 'A plugin cannot add a language server there.' },
  },
  mcp: {
    limits: {
      message: 16 * 2 ** 20,
      // Its own limits are 48,000 and 5,000, after what it adds.
      text: 47_000,
      schema: 4600,
      hiddenKeywords: [
        'default',
        'deprecated',
        'examples',
        'exclusiveMaximum',
        'exclusiveMinimum',
        'format',
        'maximum',
        'maxItems',
        'maxLength',
        'maxProperties',
        'minimum',
        'minLength',
        'minProperties',
        'multipleOf',
        'pattern',
        'patternProperties',
        'prefixItems',
        'propertyNames',
        'title',
        'uniqueItems',
      ],
    },
    structuredHidesText: true,
    joinsThroughHook: false,
    resourceTool: 'read_mcp_resource',
    experimental: { [sandboxStateMeta]: {} },
  },
};
