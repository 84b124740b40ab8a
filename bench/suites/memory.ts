import { execFileSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createProject, createSandbox, events, type Sandbox } from 'agent-bundle/test';
import { compareCommands, emptyNode, hookSubject, type Subject } from '../lib/commands.ts';
import { summarise } from '../lib/measure.ts';
import { printTarget, printTimings } from '../lib/report.ts';
import { seeded } from '../soak/random.ts';

const root = join(import.meta.dirname, '../..');

export default async function memory(): Promise<void> {
  for (const part of [readTranscript, searchMemories]) {
    const sandbox = createSandbox();
    await part(sandbox).finally(sandbox.close);
  }
}

/** By host: the records of one call and its result, with the fields that the host writes. */
const turns = {
  claude: (index: number, text: string): object[] => [
    { type: 'api-request', id: `request-${index}`, tail: [text] },
    {
      type: 'assistant',
      uuid: `call-${index}`,
      parentUuid: index > 0 ? `result-${index - 1}` : null,
      message: { id: `message-${index}`, content: [{ type: 'tool_use', id: `use-${index}`, name: 'Read' }] },
    },
    {
      type: 'user',
      uuid: `result-${index}`,
      parentUuid: `call-${index}`,
      message: { content: [{ type: 'tool_result', tool_use_id: `use-${index}`, content: text }] },
    },
  ],
  codex: (index: number, output: string): object[] => [
    { type: 'response_item', payload: { type: 'function_call', call_id: `call-${index}`, name: 'Read' } },
    { type: 'event_msg', payload: { type: 'item_completed', item: { aggregated_output: output } } },
    { type: 'response_item', payload: { type: 'function_call_output', call_id: `call-${index}`, output } },
  ],
};

/** The last 20 messages of 200 MB, timed inside a route. */
async function readTranscript(sandbox: Sandbox): Promise<void> {
  const project = createProject({
    'src/events/prompt/submit.ts': `import { agent } from '@agent-bundle/runtime';
      export default async function Read() {
        const start = performance.now();
        const messages = await (await agent()).transcript.messages({ last: 20 });
        return JSON.stringify([performance.now() - start, messages.filter(({ tool }) => tool === 'Read').length]);
      }`,
  });
  await project.build();
  for (const host of ['claude', 'codex'] as const) {
    const file = join(sandbox.path, `${host}.jsonl`);
    for (let index = 0, size = 0; size < 200e6; index++) {
      const lines = turns[host](index, 'A line of a file.\n'.repeat(450)).map((each) => `${JSON.stringify(each)}\n`);
      appendFileSync(file, lines.join(''));
      size += lines.join('').length;
    }
    const plugin = sandbox.plugin(host, project.root);
    const samples: number[] = [];
    for (let round = 0; round < 100; round++) {
      const { context = '' } = await plugin.fire({ ...events.promptSubmit('Go.'), native: { transcript_path: file } });
      const [ms = 0, count] = JSON.parse(context) as number[];
      if (count !== 20) throw new Error(`It read ${count} messages.`);
      samples.push(ms);
    }
    printTimings(`200 MB of ${host}`, {
      'the last 20': summarise(samples),
      'the first read': summarise(samples.slice(0, 1)),
    });
    printTarget('ms for the last 20 messages', summarise(samples).median, { atMost: 10 });
  }
  project.remove();
}

/** The example's prompt hook, whole process, among 100,000 memories whose words follow Zipf's law. */
async function searchMemories(sandbox: Sandbox): Promise<void> {
  const example = join(root, 'examples/memory');
  execFileSync(process.execPath, [join(root, 'packages/agent-bundle/bin/agent-bundle.js'), 'build', '--root', example]);
  const random = seeded(1);
  const wordOf = (rank: number): string =>
    `w${[...String(rank)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('o')}o`;
  const words = (count: number, vocabulary = 50_000): string =>
    Array.from({ length: count }, () => wordOf(Math.floor(vocabulary ** random.next()))).join(' ');
  const memories = Array.from({ length: 99_999 }, () => ({
    text: words(20),
    paths: [`src/${words(1)}/${words(1)}.ts`],
  }));
  writeFileSync(join(sandbox.repo, 'all.json'), JSON.stringify([{ text: 'Zebras graze at noon.' }, ...memories]));
  const plugin = sandbox.plugin('claude', example);
  const { stdout, stderr } = await plugin.cli(['import', 'all.json']);
  if (!stdout.includes('Added 100000')) throw new Error(stdout + stderr);

  // Each run is another session, since one is not told of a memory twice.
  let run = 0;
  const prompt = (text: () => string, prints?: string): Subject => ({
    ...hookSubject(plugin, () => ({ ...events.promptSubmit(text()), native: { session_id: `session-${run++}` } })),
    prints,
  });
  const timings = await compareCommands({
    'empty Node script': emptyNode(sandbox),
    'no word to search for': prompt(() => 'Go on.', ''),
    'a rare word': prompt(() => 'Where do zebras graze?', 'Zebras graze'),
    '12 words': prompt(() => words(12)),
    'only common words': prompt(() => words(30, 30)),
    '2,000 words': prompt(() => words(2000), 'Notes from earlier'),
    '20,000 words': prompt(() => words(20_000), 'Notes from earlier'),
  });
  printTimings('A prompt among 100,000 memories', timings);
  const { 'empty Node script': _node, ...prompts } = timings;
  printTarget('ms for the slowest kind', Math.max(...Object.values(prompts).map(({ median }) => median)), {
    atMost: 20,
  });
}
