import { AsyncLocalStorage } from 'node:async_hooks';
import { isValidElement, type ReactNode } from 'react';
import { maxContextLength, type Refusal } from './nodes.ts';

/** Who is told of the refusals in the render that is running. */
export const refusalListener = new AsyncLocalStorage<(refusal: Refusal) => void>();

/** Makes a `Deny` or an `Ask` known before its reason is rendered, so that it counts even if the route then fails. */
export function announceRefusal(type: Refusal['type'], reason?: ReactNode): void {
  refusalListener.getStore()?.({ type, text: literalText(reason).slice(0, maxContextLength) });
}

/** The text that can be had without running a component. */
export function literalText(node: ReactNode): string {
  if (typeof node === 'string' || typeof node === 'number') return String(node);
  if (Array.isArray(node)) return node.map(literalText).join('');
  return isValidElement<{ children?: ReactNode }>(node) ? literalText(node.props.children) : '';
}
