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
  'src/events/prompt/submit.tsx': `${imports}
    export default async function Prompt({ event }) {
      const { state } = await agent();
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
