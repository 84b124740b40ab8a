import {
  type CallToolResult,
  type ContentBlock,
  ErrorCode,
  McpError,
  type PromptMessage,
  type ReadResourceResult,
} from '@modelcontextprotocol/sdk/types.js';
import {
  type AgentDocument,
  type DocumentNode,
  invalidArguments,
  joinParagraphs,
  modelText,
} from '../../document/nodes.ts';
import type { Capabilities } from '../../pipeline/codec.ts';
import { isRecord, without } from './subschemas.ts';

/** A result's value is always in the text too, and is also structured wherever that hides no text. */
export function toToolResult(document: AgentDocument, { mcp }: Capabilities): CallToolResult {
  const result: CallToolResult = { content: document.flatMap(toContent) };
  if (document.some(({ type }) => type === 'error')) result.isError = true;
  const value = document.findLast((node) => node.type === 'result');
  // A failure's value is not checked against `outputSchema`, and a client would refuse the whole answer over it.
  if (!mcp.structuredHidesText && !result.isError && value && 'value' in value && isRecord(value.value)) {
    // A client's parser takes an object with this key for no plain object, and fails the call.
    result.structuredContent = without(value.value, ['constructor']);
  }
  return mcp.limits.parsesFirstText ? keepTextAsText(result) : result;
}

/** Stops a host from parsing a text such as `42`, or a failure's text, and refusing it as invalid structured content. */
function keepTextAsText(result: CallToolResult): CallToolResult {
  const [first] = result.content;
  if (result.structuredContent || first?.type !== 'text') return result;
  try {
    JSON.parse(first.text);
  } catch {
    return result;
  }
  if (!result.isError) return { ...result, structuredContent: {} };
  return { ...result, content: [{ type: 'text', text: 'The call failed.' }, ...result.content] };
}

export function toResourceContents(
  document: AgentDocument,
  uri: string,
  mimeType?: string,
): ReadResourceResult['contents'] {
  const blocks = toBlocks(document);
  if (blocks.length === 0) return [{ uri, mimeType, text: '' }];
  return blocks.map((block) => {
    if (block.type === 'resource') return block.resource;
    if (block.type === 'resource_link') return { uri, mimeType: 'text/uri-list', text: block.uri };
    if (block.type !== 'text') return { uri, mimeType: block.mimeType, blob: block.data };
    return { uri, mimeType: mimeType ?? textType(document), text: block.text };
  });
}

export function toPromptMessages(document: AgentDocument): PromptMessage[] {
  return toBlocks(document).map((content) => ({ role: 'user', content }));
}

/** For answers that have no place for an error. Neighbouring text is joined, because some hosts read one block only. */
function toBlocks(document: AgentDocument): ContentBlock[] {
  const errors = document.filter(({ type }) => type === 'error');
  if (errors.length > 0) {
    const failure = joinParagraphs(errors.map(modelText));
    throw new McpError(failure.includes(invalidArguments) ? ErrorCode.InvalidParams : ErrorCode.InternalError, failure);
  }
  const blocks: ContentBlock[] = [];
  for (const block of document.flatMap(toContent)) {
    const last = blocks.at(-1);
    if (block.type === 'text' && last?.type === 'text') last.text = joinParagraphs([last.text, block.text]);
    else blocks.push(block);
  }
  return blocks;
}

function textType(document: AgentDocument): string {
  if (document.length === 1 && 'value' in document[0]!) return 'application/json';
  return document.some(({ type }) => type === 'markdown') ? 'text/markdown' : 'text/plain';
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
