import { Agent, type EventProps } from '@agent-bundle/runtime';
import { readOptions, readShell } from '@agent-bundle/runtime/shell';

export const config = { tools: ['shell'] } as const;

export default function NoForcePush({ event }: EventProps<'tool/before', typeof config>) {
  const { commands } = readShell(event.tool.command, { cwd: event.cwd });
  const pushes = commands.filter(({ program, args }) => program === 'git' && args[0] === 'push');
  if (!pushes.some(({ args }) => readOptions(args).has('f', 'force'))) return null;
  return <Agent.Deny>Use --force-with-lease, which keeps what others have pushed.</Agent.Deny>;
}
