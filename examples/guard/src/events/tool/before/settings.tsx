import { Agent } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { SETTINGS_REASON } from '../../../domain/policy.ts';

export const config = { tools: ['edit'], paths: ['.agent-bundle/guard.json'], providers: [] } as const;

export default function Settings(): ReactNode {
  return <Agent.Ask>{SETTINGS_REASON}</Agent.Ask>;
}
