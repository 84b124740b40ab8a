import { Agent, useAgent } from '@agent-bundle/runtime';
import { createElement, type ReactNode } from 'react';
import type { Environment } from '../components/component.ts';
import { execute } from '../interpret/execute.ts';
import type { Given } from '../interpret/render.ts';
import type { Program, Value } from '../program.ts';
import type { Vfs } from '../vfs/vfs.ts';
import { toReact } from './elements.ts';

/** What the build found that a route needs. It imports only that, so a plain rule carries no file system. */
export interface RouteParts extends Pick<Environment, 'components' | 'allow' | 'prompt'> {
  files?(allow: readonly string[]): Vfs;
  returned?(program: Program, value: Value): Value;
}

/** Makes a route of a program that the build has checked. */
export function markdownRoute(program: Program, parts: RouteParts): (given: Given) => Promise<ReactNode> {
  const { files, returned, ...environment } = parts;
  // A route has a timeout of its own, which arrives as the signal.
  const budgets = { milliseconds: Infinity };
  return async (given) => {
    const { signal } = useAgent();
    const { pieces, value } = await execute(program, {
      ...environment,
      vfs: files?.(parts.allow),
      given,
      budgets,
      signal,
    });
    // A rule explains itself in prose, which the model should not be sent on every event.
    const nodes = toReact(given.event ? pieces.filter(({ kind }) => kind === 'element') : pieces);
    return returned ? createElement(Agent.Result, { value: returned(program, value) }, ...nodes) : nodes;
  };
}
