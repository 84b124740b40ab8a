import type { McpLimits } from '@agent-bundle/runtime/host';

export const geminiMcpLimits: McpLimits = {
  message: 10 * 2 ** 20,
  // To its validator 0.3 is no multiple of 0.1, a URL is ASCII, and the added argument must fit `propertyNames`.
  misreadKeywords: ['format', 'multipleOf', 'propertyNames'],
  parsesFirstText: true,
  addedArguments: ['wait_for_previous'],
};
