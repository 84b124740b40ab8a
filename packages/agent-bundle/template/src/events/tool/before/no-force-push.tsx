import { Agent, type EventProps } from '@agent-bundle/runtime';

export const config = { tools: ['shell'] } as const;

export default function NoForcePush({ event }: EventProps<'tool/before', typeof config>) {
  if (!/\bgit\s+push\b[^;&|\n]*\s(--force|-f)(?![\w-])/.test(event.tool.command)) return null;
  return <Agent.Deny>Use --force-with-lease, which keeps what others have pushed.</Agent.Deny>;
}
