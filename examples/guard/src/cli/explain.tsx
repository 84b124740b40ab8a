import type { CliProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { commandSchema, Explanation } from '../explanation.tsx';

export const config = {
  description: 'Show how a shell command is read and judged, without running it.',
  positionals: ['command'],
};

export const inputSchema = commandSchema;

export default function Explain({ input }: CliProps<typeof inputSchema>): ReactNode {
  return <Explanation command={input.command} />;
}
