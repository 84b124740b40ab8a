import type { ToolProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { commandSchema, Explanation } from '../../../explanation.tsx';

export const config = {
  description: 'Say what the guard would do with a shell command, and why, without running it.',
  annotations: { readOnlyHint: true },
};

export const inputSchema = commandSchema;

export default function Explain({ input }: ToolProps<typeof inputSchema>): ReactNode {
  return <Explanation command={input.command} />;
}
