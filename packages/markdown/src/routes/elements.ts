import { Agent } from '@agent-bundle/runtime';
import { createElement, type FunctionComponent, type ReactNode } from 'react';
import type { AgentName } from '../components/agent.ts';
import { type Piece, textOf, trimEnd } from '../interpret/output.ts';

/** Rendered pieces as part of an Agent Document: each element, and one string for the text between two of them. */
export function toReact(pieces: readonly Piece[]): ReactNode[] {
  const nodes: ReactNode[] = [];
  let run: Piece[] = [];
  function endRun(): void {
    const text = textOf(trimEnd(run));
    if (text.trim()) nodes.push(nodes.length > 0 ? text.replace(/^\n+/, '') : text);
    run = [];
  }
  for (const piece of pieces) {
    if (piece.kind !== 'element') {
      run.push(piece);
      continue;
    }
    endRun();
    nodes.push(
      createElement(Agent[piece.name as AgentName] as FunctionComponent, piece.props, ...toReact(piece.children)),
    );
  }
  endRun();
  return nodes;
}
