import { Agent, type ToolProps } from '@agent-bundle/runtime';
import { z } from 'zod';

export const config = { description: 'Count the words in a text.', annotations: { readOnlyHint: true } };
export const inputSchema = z.object({ text: z.string() });

export default function CountWords({ input }: ToolProps<typeof inputSchema>) {
  return <Agent.Text>Words: {input.text.match(/\S+/g)?.length ?? 0}</Agent.Text>;
}
