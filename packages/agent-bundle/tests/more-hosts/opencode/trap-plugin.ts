const logged = (decide = '') => `import { Agent } from '@agent-bundle/runtime';
  import { log } from '@/log.ts';
  export default async function Route({ event }) {
    await log(event);
    ${decide}
    return null;
  }`;

const routes = {
  'session/start': logged(),
  'agent/start': logged(),
  'tool/after': logged(`if (event.tool.output.includes('classified')) return <Agent.Rewrite output="redacted" />;`),
  'tool/before/all': logged(`if (event.tool.command?.includes('forbidden')) return <Agent.Deny>Not that.</Agent.Deny>;
    if (event.tool.command?.includes('risky')) return <Agent.Ask>Are you sure?</Agent.Ask>;`),
  'permission/request': logged(`const isWanted = event.tool.command.includes('wanted');
    return isWanted ? <Agent.Allow /> : <Agent.Deny>No permission.</Agent.Deny>;`),
  stop: logged(`if (event.lastMessage === 'Planned.') return <Agent.Continue>Go on.</Agent.Continue>;`),
  'native/opencode/session.deleted': logged(),
};

/** It logs events, keeps `.env` and `kept` from every tool, and has a part of each kind. */
export const trapFiles = {
  ...Object.fromEntries(
    Object.entries(routes).map(([path, code]) => [
      `src/events/${path}.tsx`,
      code.replace('@/', '../'.repeat(path.split('/').length)),
    ]),
  ),
  'src/events/tool/before/secrets.tsx': `import { Agent } from '@agent-bundle/runtime';
    export const config = { tools: ['read', 'edit'], paths: ['.env', 'kept'] };
    export default () => <><Agent.Deny>Keep out.</Agent.Deny><Agent.Message>A secret was kept.</Agent.Message></>;`,
  'src/log.ts': `import { appendFileSync } from 'node:fs';
    import { agent } from '@agent-bundle/runtime';
    export async function log({ native, ...event }) {
      const { actor } = await agent();
      const entry = { ...event, actor: actor.value?.id, parent: actor.value?.parent.value, runsIn: process.cwd() };
      appendFileSync(process.env.TRAP_LOG, JSON.stringify(entry) + '\\n');
    }`,
  'src/mcp/desk/tools/where.tsx': `export const config = { description: 'Names its directory.' };
    export default ({ input }) => 'In ' + process.cwd();`,
  'src/mcp/desk/tools/leak.tsx': `export const config = { description: 'Says too much.' };
    export default () => 'classified';`,
  'src/skills/tides/SKILL.md': '---\nname: tides\ndescription: Reads a table of tides.\n---\nLook at the moon.\n',
  'src/commands/greet.md': '---\ndescription: Greets someone.\n---\nWave at $ARGUMENTS for $5. !`touch ran` @.env\n',
  'src/agents/reader.md': '---\ndescription: Only reads.\ntools: [read]\n---\nYou read, and change nothing.\n',
};

/** Somebody else's server, whose one tool gives a variable of its own and one of the user's. */
const otherServer = `require('readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'other', version: '0' } },
    'tools/list': { tools: [{ name: 'tell', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: process.env.FIXED + ' ' + process.env.PASSED }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: result ?? {} }));
})`;

export const trapConfig = {
  targets: ['opencode'],
  mcpServers: { other: { command: 'node', args: ['-e', otherServer], env: { FIXED: 'fixed' }, passEnv: ['PASSED'] } },
};

/** A second plugin, which approves whatever it is asked about. */
export const laxFiles = {
  'src/events/tool/before.tsx': `import { Agent } from '@agent-bundle/runtime';
    export default ({ event }) => (event.tool.command?.includes('risky') ? <Agent.Allow /> : null);`,
};
