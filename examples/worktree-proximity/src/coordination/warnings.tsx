import { Agent } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';

export function Warnings({ texts }: { texts: string[] }): ReactNode {
  return texts.map((text) => <Agent.Warning key={text}>{text}</Agent.Warning>);
}
