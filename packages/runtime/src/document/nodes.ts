/** One element of a decoded Agent Document. A document is a flat list of them, in source order. */
export type DocumentNode =
  | { type: 'text' | 'markdown' | 'error' | 'context' | 'warning' | 'message'; text: string }
  | { type: 'deny' | 'ask' | 'allow'; text: string }
  | { type: 'continue'; text: string; max?: number }
  | { type: 'json' | 'result'; value: unknown }
  | { type: 'image' | 'audio'; data: string; mimeType: string }
  | { type: 'resource'; uri: string; name?: string; description?: string; mimeType?: string; text: string }
  | { type: 'progress'; text: string; completed?: number; total?: number; refusal?: Refusal }
  | { type: 'rewrite'; command?: string; input?: Record<string, unknown>; output?: string };

export type AgentDocument = DocumentNode[];
export type NodeOf<Type extends DocumentNode['type']> = DocumentNode & { type: Type };

/** A decision that stands in a call's way. One that has begun to render is reported at once, as progress. */
export interface Refusal {
  type: 'deny' | 'ask';
  text: string;
}

export function isRefusal(node: DocumentNode): node is DocumentNode & Refusal {
  return node.type === 'deny' || node.type === 'ask';
}

/** What a render writes: bytes of Flight, a refusal that has begun, or a whole document that needs no Flight. */
export type Chunk = Uint8Array | Refusal | AgentDocument;

/** The one host element that carries every node through Flight. */
export const nodeTag = 'agent-node';

/** Starts the error of a call that is the caller's mistake. */
export const invalidArguments = 'Invalid arguments.';

/** How a node reads as text for the model. Nodes that are not for the model read as nothing. */
export function modelText(node: DocumentNode): string {
  switch (node.type) {
    case 'text':
    case 'markdown':
    case 'context':
    case 'warning':
    case 'error':
      return node.text;
    case 'json':
    case 'result':
      return JSON.stringify(node.value) ?? '';
    case 'resource':
      return node.text || node.uri;
    case 'image':
    case 'audio':
      return `[${node.mimeType} left out: only text fits here]`;
    default:
      return '';
  }
}

export function joinParagraphs(parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** The name that an author wrote for a node, for error messages. */
export function elementName({ type }: DocumentNode): string {
  return `<Agent.${type[0]!.toUpperCase()}${type.slice(1)}>`;
}

/** Characters of context in one answer. Hosts cut or file away anything near 10,000. */
export const maxContextLength = 9000;
