import { AsyncLocalStorage } from 'node:async_hooks';
import { problem } from '../platform/problems.ts';
import type { AgentContext } from './context.ts';

export const currentContext = new AsyncLocalStorage<AgentContext>();

/** Where a handle keeps the function that gives `requestSignal()`. */
export const lifeSignal = Symbol('lifeSignal');

/** Aborts when the current request does, and also when it ends. Undefined outside a request, and after one. */
export function requestSignal(): AbortSignal | undefined {
  const context = currentContext.getStore() as { [lifeSignal]?: () => AbortSignal | undefined } | undefined;
  return context?.[lifeSignal]?.();
}

/**
 * The current request's handle, for synchronous code.
 *
 * @example
 * export const useWorktree = () => useAgent().providers.gitWorktree;
 */
export function useAgent(): AgentContext {
  const context = currentContext.getStore();
  // The read throws on a handle whose request has ended.
  if (context?.host) return context;
  throw problem('no-request', 'There is no request here.');
}

/**
 * The current request's handle.
 *
 * @example
 * const { actor, workspace } = await agent();
 */
export async function agent(): Promise<AgentContext> {
  return useAgent();
}
