const imports = `import { Agent, agent } from '@agent-bundle/runtime';\nimport { z } from 'zod';\n`;

export const guardFile = 'src/events/tool/before/guard.tsx';

/** A small plugin with something for every view. */
export const files = {
  'src/cli/hello.ts': `export const config = { description: 'Greets.' }; export default () => 'Hello.';`,
  [guardFile]: `${imports}
    export const config = { tools: ['shell'] };
    export default function Guard({ event: { tool } }) {
      if (tool.command.includes('rm -rf')) return <Agent.Deny>Refused: {tool.command}</Agent.Deny>;
      if (!tool.command.includes('--force')) return null;
      return (
        <>
          <Agent.Ask>A forced push discards commits that others may have pulled.</Agent.Ask>
          <Agent.Context>Prefer --force-with-lease, which fails if the branch has moved.</Agent.Context>
        </>
      );
    }`,
  'src/events/tool/before/secrets.tsx': `${imports}
    export const config = { tools: ['mcp'] };
    export default function Secrets({ event: { tool } }) {
      return tool.input.text?.includes('password') ? <Agent.Deny>No secrets.</Agent.Deny> : null;
    }`,
  'src/events/prompt/submit.tsx': `${imports}
    export default async function Prompt({ event }) {
      const { state, host, notices } = await agent();
      if (event.prompt === 'Fail on ' + host + '.') throw new Error('Out of paper.');
      if (event.prompt === 'Tell everyone.')
        await notices.publish({ recipient: { actorId: 'codex:everyone' }, content: 'From afar.' });
      if (event.prompt === 'Forget.') return void (await state.compact());
      const { revision } = await state.dispatch('noted', { text: event.prompt });
      return <Agent.Context>This is note {revision}.</Agent.Context>;
    }`,
  'src/events/native/claude/TaskCreated.tsx': `export default ({ event }) => void console.log('Task:', event.native.task_subject);`,
  'src/mcp/team/tools/tell.tsx': `${imports}
    export const config = { description: 'Tell another agent something, on its next turn.' };
    export const inputSchema = z.object({
      to: z.string().min(1).describe('The id of the agent.'),
      text: z.string(),
      urgency: z.enum(['low', 'high']).default('low'),
      minutes: z.number().int().optional().describe('Until it expires.'),
      files: z.array(z.string()).default([]),
    });
    export default async function Tell({ input }) {
      const ttl = input.minutes === 0 ? 0.001 : undefined;
      await (await agent()).notices.publish({ recipient: { actorId: input.to }, content: input.text, ttl });
      console.log('Told', input.to);
      return <Agent.Json value={input} />;
    }`,
  'src/mcp/team/tools/wait.tsx': `${imports}
    import { existsSync, writeFileSync } from 'node:fs';
    import { setTimeout } from 'node:timers/promises';
    export const config = { description: 'Waits for a file.', timeout: 120 };
    export const inputSchema = z.object({ file: z.string() });
    export default async function* Wait({ input: { file } }) {
      const { signal } = await agent();
      signal.addEventListener('abort', () => writeFileSync(file + '.cancelled', ''));
      yield <Agent.Progress completed={1} total={4}>Still looking</Agent.Progress>;
      while (!existsSync(file)) await setTimeout(20, undefined, { signal });
      return 'Found it.';
    }`,
  'src/mcp/team/resources/roster.ts': `export const config = { description: 'Lists.', uri: 'team://roster' };
    export default () => 'Nobody.';`,
  'src/mcp/team/prompts/brief.ts': `export const config = { description: 'Briefs.' }; export default () => 'Brief.';`,
  'src/services/clock.ts': 'export default async () => ({ now: () => Date.now() });',
  'src/agents/auditor.md': '---\ndescription: Audits.\n---\nAudit the code.\n',
  'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
    import { z } from 'zod';
    export default defineState({
      id: 'notes',
      version: 1,
      lifetime: 'workspace-durable',
      schema: z.object({ notes: z.array(z.string()) }),
      initial: { notes: [] },
      events: { noted: z.object({ text: z.string() }) },
      reduce(state, event) {
        state.notes.push(event.payload.text);
      },
    });`,
};

export const config = {
  plugin: { name: 'teammate', description: 'Guards the shell, and lets agents tell each other things.' },
  targets: ['claude', 'codex', 'gemini'],
  notices: true,
};
