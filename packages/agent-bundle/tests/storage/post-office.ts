import { events } from 'agent-bundle/test';

const imports = `import { Agent, agent } from '@agent-bundle/runtime';\n`;

/** A plugin whose routes run what a test asks of them, with the request's handle in scope. */
export const postOffice = {
  'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
    import { z } from 'zod';
    export default defineState({
      id: 'log', version: 1, lifetime: 'workspace-durable',
      schema: z.array(z.string().refine((entry) => entry !== 'invalid')), initial: [], events: { logged: z.string() },
      reduce: (draft, { payload }) => void draft.push(payload),
    });`,
  'src/run.tsx': `${imports}
    import { createElement } from 'react';
    import * as fs from 'node:fs';
    import { spawn } from 'node:child_process';
    import { setTimeout as sleep } from 'node:timers/promises';
    const AsyncFunction = new Function('return (async () => {}).constructor')();
    async function until(file) { while (!fs.existsSync(file)) await sleep(10); }
    export async function run(code) {
      const { state, notices, defer, actor, workspace, dataDir, providers } = await agent();
      const scope = { state, notices, defer, actor, workspace, dataDir, providers, Agent, h: createElement, fs, spawn, until };
      const value = await new AsyncFunction(...Object.keys(scope), code)(...Object.values(scope));
      return value === undefined ? null : <Agent.Json value={value} />;
    }`,
  'src/providers/closing.ts': `export default ({ onClose }) => onClose;`,
  'src/providers/counting.ts': `export default async ({ event, state }) => {
    if (JSON.stringify(event?.native ?? '').includes('/*counted*/')) await state.dispatch('logged', 'provider');
  };`,
  'src/events/prompt/submit.tsx': `import { run } from '../../run.tsx';
    export default ({ event }) => event.prompt.startsWith('run ') ? run(event.prompt.slice(4)) : null;`,
  'src/events/tool/before/first.tsx': `import { run } from '../../../run.tsx';
    export const config = { tools: ['shell'], onError: 'continue' };
    export default ({ event }) => run(event.tool.command.split(' then ')[0]);`,
  'src/events/tool/before/second.tsx': `import { run } from '../../../run.tsx';
    export const config = { tools: ['shell'], onError: 'continue' };
    export default ({ event }) => run(event.tool.command.split(' then ')[1] ?? '');`,
  'src/mcp/office/tools/run.tsx': `import { z } from 'zod';
    import { run } from '../../../run.tsx';
    export const config = { description: 'Runs code.' };
    export const inputSchema = z.object({ code: z.string() });
    export default ({ input }) => run(input.code);`,
};

/** Runs code in an MCP call, which delivers nothing, and gives what it returned. */
export async function run(plugin, code, caller) {
  const { text, isError } = await plugin.call('office/run', { code }, caller);
  if (isError) throw new Error(text);
  return text ? JSON.parse(text) : undefined;
}

/** The context of an event that no route answers, which is whatever was delivered. */
export async function collect(plugin, caller) {
  return (await plugin.fire(events.toolAfter({ shell: 'true' }), caller)).context ?? '';
}

/** The quoted lines of the notices in some context. */
export function quoted(context) {
  return context.match(/(?<=^> ).*/gm) ?? [];
}
