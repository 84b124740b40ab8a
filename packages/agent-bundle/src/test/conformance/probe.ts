// The route behind every event and the one tool of the plugin that the suite builds.
import { writeFileSync } from 'node:fs';
import { Agent, type AgentContext, useAgent } from '@agent-bundle/runtime';
import { jsx } from '@agent-bundle/runtime/jsx-runtime';

/** The element that the route returns, with its props. */
export type Say = [element: keyof typeof Agent, props: object];

export type Seen = Pick<AgentContext, 'event' | 'session' | 'actor'>;

export default function Probe(): unknown {
  const { event, session, actor } = useAgent();
  const seen: Seen = { event, session, actor };
  if (!event) return JSON.stringify(seen);
  if (process.env.PROBE_EVENT === event.name) writeFileSync(process.env.PROBE_FILE!, JSON.stringify(seen));
  const say = JSON.parse(process.env.PROBE_SAY ?? 'null') as Say | null;
  return say && jsx(Agent[say[0]] as never, say[1]);
}
