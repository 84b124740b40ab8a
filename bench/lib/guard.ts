import { type EventSpec, events } from 'agent-bundle/test';

export const denial = 'No rm -rf.';

/** The same trivial guard that `bench/peers` has for each SDK. */
export const guardFiles = {
  'src/events/tool/before.tsx': `import { Agent } from '@agent-bundle/runtime';
export const config = { tools: ['shell'] };
export default ({ event }) => (event.tool.command.includes('rm -rf') ? <Agent.Deny>${denial}</Agent.Deny> : null);
`,
};

/** The same guard, behind a pattern that no measured call matches. */
export const narrowedGuardFiles = {
  'src/events/tool/before.tsx': guardFiles['src/events/tool/before.tsx'].replace(
    "tools: ['shell']",
    "commands: ['rm']",
  ),
};

/** A route that warns instead, and so may have context for the model. */
export const warningFiles = {
  'src/events/tool/before.tsx': guardFiles['src/events/tool/before.tsx'].replaceAll('Agent.Deny', 'Agent.Warning'),
};

/** A shell call whose payload is about `bytes` long. */
export function shellCall(command: string, bytes: number = 1000): EventSpec {
  return events.toolBefore({ shell: `${command} # ${'x'.repeat(Math.max(0, bytes - 300))}` });
}
