import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { createProject, createSandbox } from 'agent-bundle/test';
import { interleave, type Rounds, timed, type Timing } from '../lib/measure.ts';
import { peersFolder } from '../lib/peers.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const files = {
  'src/mcp/bench/tools/echo.tsx': `import { Agent } from '@agent-bundle/runtime';
import { z } from 'zod';
export const config = { description: 'Echoes.' };
export const inputSchema = z.object({ text: z.string() });
export default ({ input }) => <Agent.Text>{input.text}</Agent.Text>;`,
  'src/mcp/bench/resources/page.tsx': `export const config = { uri: 'bench://page', description: 'A page.' };
export default () => 'A page.';`,
};

/** The generated server against one written straight on the SDK, through the official client. */
export default async function mcp(): Promise<void> {
  const project = createProject(files);
  await project.build();
  const sandbox = createSandbox();
  const startOurs = (): Promise<Client> => sandbox.plugin('claude', project.root).server('bench');
  async function startBare(relays: number = 0): Promise<Client> {
    const client = new Client({ name: 'bench', version: '0' });
    const args = [...Array<string>(relays).fill('relay.mjs'), 'bare-mcp-server.mjs'].map((file) =>
      join(peersFolder, file),
    );
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env: sandbox.env }));
    return client;
  }

  const [bare, ours] = [await startBare(), await startOurs()];
  async function compare(title: string, use: (client: Client) => unknown, rounds: Rounds): Promise<[Timing, Timing]> {
    const timings = await interleave(
      { 'bare SDK server': timed(() => use(bare)), 'agent-bundle': timed(() => use(ours)) },
      rounds,
    );
    printTimings(title, timings);
    return [timings['bare SDK server'], timings['agent-bundle']];
  }
  const echo = (text: string) => async (client: Client) => {
    const { content } = (await client.callTool({ name: 'echo', arguments: { text } })) as {
      content: { text: string }[];
    };
    if (content[0]?.text !== text) throw new Error(`The echo is wrong: ${content[0]?.text.slice(0, 200)}`);
  };

  try {
    const [theirs, own] = await compare('Tool call, 1 KB', echo('x'.repeat(1000)), { rounds: 1000, warmUp: 50 });
    printTarget('ms more than a bare server', own.median - theirs.median, { atMost: 0.7 });
    const [theirsLong, ownLong] = await compare('Tool call, 1 MB', echo('x'.repeat(1e6)), { rounds: 30 });
    printTarget("times a bare server's", ownLong.median / theirsLong.median, { atMost: 1.5 });
    await compare('Resource read', (client) => client.readResource({ uri: 'bench://page' }), { rounds: 300 });

    // What the two processes behind our server would cost if they did nothing.
    const relayed = await startBare(2);
    const call = echo('x'.repeat(1000));
    const floor = { 'bare SDK server': timed(() => call(bare)), 'behind two relays': timed(() => call(relayed)) };
    printTimings(
      'Tool call, 1 KB',
      await interleave(floor, { rounds: 1000, warmUp: 50 }).finally(() => relayed.close()),
    );

    const startUp = (start: () => Promise<Client>) => async (): Promise<number> => {
      let client: Client;
      const ms = await timed(async () => (client = await start()).listTools())();
      await client!.close();
      return ms;
    };
    const tasks = { 'bare SDK server': startUp(startBare), 'agent-bundle': startUp(startOurs) };
    printTimings('Start and list tools', await interleave(tasks, { rounds: 15, warmUp: 1 }));
  } finally {
    await bare.close();
    await sandbox.close();
    project.remove();
  }
}
