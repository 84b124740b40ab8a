/** Its tool gives what `elicit` did, as JSON. */
export const askingPlugin = {
  'src/mcp/office/tools/ask.tsx': `import { agent } from '@agent-bundle/runtime';
    import { z } from 'zod';
    export const config = { description: 'Asks.' };
    const schema = z.object({
      stage: z.enum(['test', 'live']),
      tag: z.string().regex(/^v\\d+$/).default('v1'),
      regions: z.array(z.enum(['eu', 'us'])),
    });
    export default async function Ask() {
      const { elicit } = await agent();
      return JSON.stringify(await elicit('Deploy where?', schema));
    }`,
};

export const accepted = { available: true, action: 'accept', value: { stage: 'live', tag: 'v1', regions: ['us'] } };
