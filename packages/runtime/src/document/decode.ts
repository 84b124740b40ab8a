import { EventEmitter } from 'node:events';
import { createFromNodeStream } from 'react-server-dom-webpack/client.node';
import { type AgentDocument, type DocumentNode, modelText, type NodeOf, nodeTag } from './nodes.ts';

export type ProgressListener = (progress: NodeOf<'progress'>) => void;

export interface DocumentDecoder {
  write(chunk: Uint8Array): void;
  /** Resolves as soon as its last part has been written, or rejects with the route's error. */
  document: Promise<AgentDocument>;
}

interface Element {
  type: unknown;
  props: { node?: string; children?: unknown; fallback?: unknown };
}

interface Lazy {
  _payload: PromiseLike<unknown>;
}

/** Loose text and nodes, before neighbouring text is joined. */
type Part = string | DocumentNode;

const lazyType = Symbol.for('react.lazy');
const suspenseType = Symbol.for('react.suspense');
const fragmentType = Symbol.for('react.fragment');
const noModules = { moduleMap: {}, serverModuleMap: null, moduleLoading: null };
const textualTypes = new Set(['text', 'markdown', 'json']);

/** Reads a Flight stream into an Agent Document, and reports progress while it arrives. */
export function decodeDocument(onProgress?: ProgressListener): DocumentDecoder {
  const stream = new EventEmitter();
  const document = walk(createFromNodeStream(stream, noModules), onProgress).then(
    toNodes,
    (error: Error & { digest?: string }) => Promise.reject(error.digest ? new Error(error.digest) : error),
  );
  document.catch(() => {}); // It may fail before its reader waits for it.
  return { write: (chunk) => void stream.emit('data', chunk), document };
}

async function walk(value: unknown, onProgress?: ProgressListener): Promise<Part[]> {
  if (value === null || value === undefined || typeof value === 'boolean') return [];
  if (typeof value !== 'object') return [String(value)];
  if (Symbol.iterator in value) {
    const children = [...(value as Iterable<unknown>)];
    return (await Promise.all(children.map((child) => walk(child, onProgress)))).flat();
  }
  if (Symbol.asyncIterator in value) {
    const parts: Part[][] = [];
    for await (const child of value as AsyncIterable<unknown>) parts.push(await walk(child, onProgress));
    return parts.flat();
  }
  if ('then' in value) return walk(await value, onProgress);
  if (!('$$typeof' in value)) {
    throw new Error(
      'A plain object is not part of a document. Return Agent elements, such as <Agent.Json value={…} />.',
    );
  }
  if (value.$$typeof === lazyType) return walk(await (value as unknown as Lazy)._payload, onProgress);
  return walkElement(value as unknown as Element, onProgress);
}

async function walkElement({ type, props }: Element, onProgress?: ProgressListener): Promise<Part[]> {
  if (type === suspenseType) await walk(props.fallback, onProgress);
  if (type === suspenseType || type === fragmentType) return walk(props.children, onProgress);
  if (type !== nodeTag) throw new Error(`<${String(type)}> is not part of a document. Use the Agent elements.`);

  const node = JSON.parse(props.node!) as DocumentNode;
  const children = await walk(props.children, onProgress);
  if (node.type === 'result') return [...toNodes(children), ...(node.value === undefined ? [] : [node])];
  const inline = children.filter((part) => typeof part === 'string' || textualTypes.has(part.type));
  const complete = withText(node, inline);
  if (complete.type === 'progress') {
    onProgress?.(complete);
    return [];
  }
  // A decision nested in another element still counts.
  return [complete, ...children.filter((part) => typeof part !== 'string' && !textualTypes.has(part.type))];
}

function withText(node: DocumentNode, parts: Part[]): DocumentNode {
  if (['json', 'image', 'audio', 'rewrite'].includes(node.type)) return node;
  return { ...node, text: toNodes(parts).map(modelText).join('\n') } as DocumentNode;
}

function toNodes(parts: Part[]): DocumentNode[] {
  const nodes: DocumentNode[] = [];
  let loose: NodeOf<'text'> | undefined;
  for (const part of parts) {
    if (typeof part !== 'string') {
      nodes.push(part);
      loose = undefined;
    } else if (loose) loose.text += part;
    else if (part) nodes.push((loose = { type: 'text', text: part }));
  }
  return nodes;
}
