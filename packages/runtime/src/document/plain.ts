import { createElement, isValidElement, type ReactNode } from 'react';
import { Agent } from './elements.ts';
import type { AgentDocument, DocumentNode } from './nodes.ts';
import { literalText } from './refusals.ts';

/** The elements whose node is only their text. */
const textTypes = new Map<unknown, DocumentNode['type']>([
  [Agent.Text, 'text'],
  [Agent.Markdown, 'markdown'],
  [Agent.Error, 'error'],
  [Agent.Context, 'context'],
  [Agent.Warning, 'warning'],
  [Agent.Message, 'message'],
  [Agent.Deny, 'deny'],
  [Agent.Ask, 'ask'],
  [Agent.Allow, 'allow'],
  [Agent.Continue, 'continue'],
]);

export interface RootListener {
  onPlain(document: AgentDocument): void;
  /** The root has given something that needs Flight. */
  onOther(): void;
}

/**
 * Most routes return nothing, or one element of text. If the tree's root component does, `onPlain` gets the document at
 * once, and Flight gets nothing to encode. React still calls the component, so hooks and `cache` work in it.
 */
export function catchPlain(tree: ReactNode, { onPlain, onOther }: RootListener, signal?: AbortSignal): ReactNode {
  if (!isValidElement(tree) || typeof tree.type !== 'function') {
    onOther();
    return tree;
  }
  const component = tree.type as (props: unknown) => ReactNode;

  function sift(result: ReactNode): ReactNode {
    const document = !signal?.aborted && plainDocument(result);
    if (document) return void onPlain(document);
    onOther();
    return result;
  }

  return createElement(function Root() {
    const result = component(tree.props);
    return result instanceof Promise ? result.then(sift) : sift(result);
  });
}

function plainDocument(result: ReactNode): AgentDocument | undefined {
  if (isLiteral(result)) {
    const text = literalText(result);
    return text ? [{ type: 'text', text }] : [];
  }
  if (!isValidElement<{ children?: ReactNode }>(result)) return undefined;
  const { children, ...fields } = result.props;
  const type = textTypes.get(result.type);
  const isPlain = type && Object.keys(fields).length === 0 && isLiteral(children);
  return isPlain ? [{ type, text: literalText(children) } as DocumentNode] : undefined;
}

function isLiteral(node: ReactNode): boolean {
  return Array.isArray(node) ? node.every(isScalar) : isScalar(node);
}

function isScalar(node: unknown): boolean {
  return node === null || ['undefined', 'boolean', 'string', 'number'].includes(typeof node);
}
