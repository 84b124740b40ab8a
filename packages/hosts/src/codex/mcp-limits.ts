import type { McpLimits } from '@agent-bundle/runtime/host';

export const codexMcpLimits: McpLimits = {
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
};
