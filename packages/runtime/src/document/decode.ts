import { EventEmitter } from 'node:events';
import { createFromNodeStream } from 'react-server-dom-webpack/client.node';
import {
  type AgentDocument,
  type Chunk,
  type DocumentNode,
  isRefusal,
  modelText,
  type NodeOf,
  nodeTag,
} from './nodes.ts';

export type ProgressListener = (progress: NodeOf<'progress'>) => void;

export interface DocumentDecoder {
  write(chunk: Chunk): void;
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

interface Reader {
  onProgress: ProgressListener | undefined;
  /** The first thing found that is no part of a document. It fails the route only when that has run to its end. */
  mistake?: string;
}

/** Loose text and nodes, before neighbouring text is joined. */
type Part = string | DocumentNode;

const lazyType = Symbol.for('react.lazy');
const suspenseType = Symbol.for('react.suspense');
const fragmentType = Symbol.for('react.fragment');
const noModules = { moduleMap: {}, serverModuleMap: null, moduleLoading: null };
const textualTypes = new Set(['text', 'markdown', 'json']);

/** Reads a render's chunks into an Agent Document, and reports progress while they arrive. */
export function decodeDocument(onProgress?: ProgressListener): DocumentDecoder {
  let flight: EventEmitter | undefined;
  let resolve: (document: AgentDocument) => void;
  let reject: (error: unknown) => void;
  const document = new Promise<AgentDocument>((...settlers) => ([resolve, reject] = settlers));
  document.catch(() => {}); // It may fail before its reader waits for it.
  function write(chunk: Chunk): void {
    // It may follow the rows that React's development build starts with.
    if (Array.isArray(chunk)) return resolve(chunk);
    if ('type' in chunk) return onProgress?.({ type: 'progress', text: '', refusal: chunk });
    if (!flight) readFlight((flight = new EventEmitter()), { onProgress }).then(resolve, reject);
    flight.emit('data', chunk);
  }
  return { write, document };
}

function readFlight(stream: EventEmitter, reader: Reader): Promise<AgentDocument> {
  return walk(createFromNodeStream(stream, noModules), reader).then(
    (parts) => (reader.mistake ? Promise.reject(new Error(reader.mistake)) : toNodes(parts)),
    (error: Error & { digest?: string }) => Promise.reject(error.digest ? new Error(error.digest) : error),
  );
}

async function walk(value: unknown, reader: Reader): Promise<Part[]> {
  if (value === null || value === undefined || typeof value === 'boolean') return [];
  if (typeof value !== 'object') return [String(value)];
  if (Symbol.iterator in value) {
    const children = [...(value as Iterable<unknown>)];
    return (await Promise.all(children.map((child) => walk(child, reader)))).flat();
  }
  if (Symbol.asyncIterator in value) {
    const parts: Part[][] = [];
    // Unlike `for await`, this also reads what a generator returns.
    const iterator = (value as AsyncIterable<unknown>)[Symbol.asyncIterator]();
    let step: IteratorResult<unknown>;
    do parts.push(await walk((step = await iterator.next()).value, reader));
    while (!step.done);
    return parts.flat();
  }
  if ('then' in value) return walk(await value, reader);
  if (!('$$typeof' in value)) {
    reader.mistake ??=
      'A plain object is not part of a document. Return Agent elements, such as <Agent.Json value={…} />.';
    return [];
  }
  if (value.$$typeof === lazyType) return walk(await (value as unknown as Lazy)._payload, reader);
  return walkElement(value as unknown as Element, reader);
}

async function walkElement({ type, props }: Element, reader: Reader): Promise<Part[]> {
  if (type === suspenseType) await walk(props.fallback, reader);
  else if (type !== fragmentType && type !== nodeTag) {
    reader.mistake ??= `<${String(type)}> is not part of a document. Use the Agent elements.`;
  }
  if (type !== nodeTag) return walk(props.children, reader);

  const node = JSON.parse(props.node!) as DocumentNode;
  const children = await walk(props.children, reader);
  if (node.type === 'result') return [...toNodes(children), ...(node.value === undefined ? [] : [node])];
  const inline = children.filter((part) => typeof part === 'string' || textualTypes.has(part.type));
  const complete = withText(node, inline);
  // A decision nested in another element still counts.
  const nested = children.filter((part) => typeof part !== 'string' && !textualTypes.has(part.type));
  if (complete.type !== 'progress') return [complete, ...nested];
  reader.onProgress?.(complete);
  return nested.filter((part) => typeof part !== 'string' && isRefusal(part));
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
