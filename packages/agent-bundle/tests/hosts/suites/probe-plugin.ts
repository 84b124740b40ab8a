import { createProject } from 'agent-bundle/test';

// It logs every event and always gives context. A word in the call or the prompt picks any other outcome.
const probe = `import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { basename } from 'node:path';
import { Agent } from '@agent-bundle/runtime';

export async function Probe({ event }) {
  const { name, tool, native } = event;
  const subject = event.prompt ?? tool?.command ?? basename(tool?.files[0]?.path ?? '');
  const entry = { name, nativeEvent: native.hook_event_name, subject, ok: tool?.ok, output: tool?.output, lastMessage: event.lastMessage };
  appendFileSync(process.env.PROBE_LOG, JSON.stringify(entry) + '\\n');

  const stage = { 'tool/before': 'before', 'tool/after': 'after', 'permission/request': 'permission', 'prompt/submit': 'prompt' }[name];
  const asks = (outcome) => subject.includes(stage + '-' + outcome);
  if (asks('throw')) throw new Error('kaput');
  if (asks('slow')) await sleep(300);
  return <>
    <Agent.Context>context of {name} ({subject})</Agent.Context>
    <Agent.Message>for the person only</Agent.Message>
    {(asks('deny') || asks('slow')) && <Agent.Deny>denied by {name}</Agent.Deny>}
    {asks('ask') && <Agent.Ask>asked by {name}</Agent.Ask>}
    {asks('allow') && <Agent.Allow />}
    {asks('rewrite') && (stage === 'before' ? <Agent.Rewrite command="touch rewritten" /> : <Agent.Rewrite output="replaced output" />)}
    {name.endsWith('stop') && <Agent.Continue>continued by {name}</Agent.Continue>}
  </>;
}`;

/** A project with a route on every event of a host's capability table. */
export function createProbeProject({ name, capabilities }) {
  const files = { 'src/probe.tsx': probe };
  for (const event of Object.keys(capabilities.events)) {
    files[`src/events/${event}.tsx`] =
      `export { Probe as default } from '${'../'.repeat(event.split('/').length)}probe.tsx';
      export const config = ${JSON.stringify({ targets: [name], rewrites: event === 'tool/before' })};`;
  }
  return createProject(files, { targets: [name] });
}
