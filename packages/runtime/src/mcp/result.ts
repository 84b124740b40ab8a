import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/sdk/types.js';
import { type AgentDocument, type DocumentNode, modelText } from '../document/nodes.ts';
import type { Capabilities } from '../host.ts';

/** A result's value is always in the text too, and is also structured wherever that hides no text. */
export function toToolResult(document: AgentDocument, { mcp }: Capabilities): CallToolResult {
  const result: CallToolResult = { content: document.flatMap(toContent) };
  if (document.some(({ type }) => type === 'error')) result.isError = true;
  const value = document.findLast((node) => node.type === 'result');
  if (!mcp.structuredHidesText && value && 'value' in value && isRecord(value.value)) {
    result.structuredContent = value.value;
  }
  return result;
}

function toContent(node: DocumentNode): ContentBlock[] {
  switch (node.type) {
    case 'image':
    case 'audio':
      return [{ type: node.type, data: node.data, mimeType: node.mimeType }];
    case 'resource': {
      const { uri, name = uri, description, mimeType, text } = node;
      return [
        text
          ? { type: 'resource', resource: { uri, mimeType, text } }
          : { type: 'resource_link', uri, name, description, mimeType },
      ];
    }
    default: {
      const text = modelText(node);
      return text ? [{ type: 'text', text }] : [];
    }
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
