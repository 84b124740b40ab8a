import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Progress } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, runHost } from 'agent-bundle/test';

const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

const route = (body: string, config: object = {}) => `import { Agent, agent } from '@agent-bundle/runtime';
  import { existsSync, writeFileSync } from 'node:fs';
  import { setTimeout as sleep } from 'node:timers/promises';
  import { Suspense } from 'react';
  import { z } from 'zod';
  export const config = ${JSON.stringify({ description: 'For a test.', ...config })};
  const until = async (file) => { while (!existsSync(file)) await sleep(10); };
  ${body}`;

/** Shapes that one host or another drops or refuses as zod writes them, each with a value that zod takes. */
const shapes = {
  pair: ['z.tuple([z.number(), z.string()])', [1, 'x']],
  rest: ['z.tuple([z.boolean()], z.tuple([z.null()]))', [true, [null]]],
  none: ['z.tuple([])', []],
  either: ['z.xor([z.url(), z.email()])', 'https://例え.jp/a|b'],
  nothing: ['z.union([]).optional()', undefined],
  anyCase: ['z.string().regex(/^abc$/i)', 'ABC'],
  lowered: ['z.string().trim().toLowerCase().max(3).regex(/^[a-z]+$/)', ' Abc '],
  time: ['z.iso.duration()', 'PT1.5S'],
  tenths: ['z.number().multipleOf(0.1).lt(Infinity)', 0.3],
  nested: [`z.object({ $filter: z.string(), 'file name': z.int().min(7).default(9) })`, { $filter: 'x' }],
};
const shapesInput = Object.fromEntries(Object.entries(shapes).map(([key, [, value]]) => [key, value]));
const filling = (letter: string, count: number) => `{"${letter.repeat(count)}"}`;
const longDescription = `${'Says much. '.repeat(300)}The end.`;

const project = createProject(
  {
    'src/mcp/odd/tools/shapes.tsx': route(`
      export const inputSchema = z.strictObject({ ${Object.entries(shapes).map(([key, [zod]]) => `${key}: ${zod}`)} }).meta({ id: 'Shapes' });
      export const outputSchema = z.object({ pair: ${shapes.pair[0]}, either: z.url() });
      export default ({ input }) => <Agent.Result value={input}>It ran.</Agent.Result>;`),
    'src/mcp/odd/tools/counts.tsx': route(
      `export const inputSchema = z.record(z.string().regex(/^[a-z]$/), z.number());
      export const outputSchema = z.record(z.string(), z.number());
      export default ({ input }) => <Agent.Result value={{ ...input, constructor: 2, '\\udc00': 3 }}>{'half \\ud83d'}</Agent.Result>;`,
      { description: longDescription },
    ),
    'src/mcp/odd/tools/wordy.tsx': route(`
      export const inputSchema = z.object({ a: z.string().describe('Words. '.repeat(800) + 'Last words.') });
      export default () => null;`),
    'src/mcp/odd/tools/echo.tsx':
      route(`export default async function* ({ input: { text = 'x', times = 1, fails, steps = [] } }) {
      for (const completed of steps) yield <Agent.Progress completed={completed}>{text.repeat(times)}</Agent.Progress>;
      await sleep(steps.length * 20);
      yield fails ? <Agent.Error>{text.repeat(times)}</Agent.Error> : <Agent.Json value={text.repeat(times)} />;
    }`),
    'src/mcp/odd/resources/sized.tsx': route(
      `export default ({ params }) => params.as === 'error' ? <Agent.Error>{'x'.repeat(params.size)}</Agent.Error> : 'x'.repeat(params.size);`,
      { uri: 'odd://{as}/{size}', description: 'Half \ud83d.' },
    ),
    'src/mcp/odd/tools/query.ts': `import { defineQueryTool } from '@agent-bundle/markdown/query';
      export default defineQueryTool();`,
    'src/mcp/odd/prompts/huge.tsx': route(`export default () => 'x'.repeat(11e6);`),
    'src/mcp/app/tools/add.tsx': route(`
      export const inputSchema = z.object({ a: z.number(), b: z.object({ c: z.number().default(1) }) });
      export const outputSchema = z.object({ sum: z.number().refine((sum) => sum !== 13, 'Unlucky') });
      export default ({ input: { a, b } }) =>
        a < 0 ? <Agent.Result value={{ least: 0 }}><Agent.Error>Too small.</Agent.Error></Agent.Result> :
        a === 0 ? 'No value.' :
        <Agent.Result value={{ sum: a + b.c, internal: true }}>Added up.</Agent.Result>;`),
    'src/mcp/app/tools/media.tsx': route(`export default () => <>
      <Agent.Text>A picture.</Agent.Text>
      <Agent.Image data={Buffer.from('${pixel}', 'base64')} mimeType="image/png" />
      <Agent.Audio data="UklGRg==" mimeType="audio/wav" />
      <Agent.Resource uri="app://where" name="where" />
      <Agent.Resource uri="app://inline" mimeType="text/plain">Inline.</Agent.Resource>
    </>;`),
    'src/mcp/app/tools/steps.tsx': route(`export default async function* ({ input }) {
      yield <Agent.Progress completed={1} total={2}>First</Agent.Progress>;
      await until(input.gate + '1');
      yield <Agent.Progress completed={2} total={2}>Second</Agent.Progress>;
      await until(input.gate + '2');
      yield <Agent.Text>Finished.</Agent.Text>;
    }`),
    'src/mcp/app/tools/suspend.tsx': route(`
      const Slow = async ({ gate }) => { await until(gate + '1'); return 'Finished.'; };
      export default ({ input }) => <Suspense fallback={<Agent.Progress>Waiting</Agent.Progress>}><Slow {...input} /></Suspense>;`),
    'src/mcp/app/tools/hang.tsx': route(`export default async function* ({ input }) {
      (await agent()).signal.onabort = () => writeFileSync(input.mark, 'aborted');
      yield <Agent.Progress>Started</Agent.Progress>;
      await sleep(60_000);
    }`),
    'src/mcp/app/tools/who.tsx': route(`export default async () => {
      const { actor } = await agent();
      console.log('noise');
      return (actor.value?.id ?? 'nobody') + ' in ' + process.cwd();
    };`),
    'src/mcp/app/resources/where.tsx': route(`export default () => 'Read in ' + process.cwd() + ';';`, {
      uri: 'app://where',
    }),
    'src/mcp/app/resources/note.tsx': route(
      `export default ({ uri, params }) => params.id === 'gone' ? <Agent.Error>It is gone.</Agent.Error> : <Agent.Json value={{ uri, ...params }} />;`,
      { uri: 'app://notes/{id}/{+path}' },
    ),
    'src/mcp/app/resources/pixel.tsx': route(
      `export default () => <Agent.Image data="${pixel}" mimeType="image/png" />;`,
      {
        uri: 'app://notes/all/pixel',
      },
    ),
    'src/mcp/app/prompts/review.tsx': route(`
      export const argsSchema = z.object({ file: z.string().describe('What to review.'), tone: z.enum(['kind', 'blunt']).default('kind') });
      export default ({ args }) => <><Agent.Text>Review {args.file}, and be {args.tone}.</Agent.Text><Agent.Text>In {process.cwd()};</Agent.Text></>;`),
    'src/mcp/words/prompts/greet.md':
      '---\nconfig: { description: Greets. }\nargsSchema: { type: object, properties: { name: { type: string } }, required: [name] }\n---\nGreet {args.name}.\n',
  },
  { targets: ['claude', 'codex', 'gemini', 'portable'] },
);
const sandbox = createSandbox();
const plugins = new Map<string, ReturnType<typeof sandbox.plugin>>();
function on(host: 'claude' | 'codex' | 'gemini' | 'portable') {
  if (!plugins.has(host)) plugins.set(host, sandbox.plugin(host, project.root));
  return plugins.get(host)!;
}
const log = () => readFileSync(join(sandbox.home, '.agent-bundle/scratch/log'), 'utf8');
const textOf = ({ contents: [first] }: { contents: object[] }) => (first as { text: string }).text;

let summary: string;
beforeAll(async () => {
  const { stdout, stderr } = await project.cli('build');
  expect(stderr).toBe('');
  summary = stdout;
});
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

describe('tools', () => {
  test('bad arguments name the field, and an unknown tool is a protocol error', async () => {
    const { isError, text } = await on('claude').call('app/add', { a: 1, b: { c: 'two' } });
    expect(isError).toBe(true);
    expect(text).toMatch(/Invalid arguments\. b\.c: .*expected number/);
    await expect(on('claude').call('app/nope')).rejects.toThrow('There is no tool "nope"');
  });

  test("the log calls only a route's own fault an error, and not the caller's", async () => {
    await on('claude').call('app/add', { a: 'one' });
    await on('claude').call('app/add', { a: 12, b: {} });
    expect(log()).toMatch(/Z unserved \S+add.tsx: Invalid arguments/);
    expect(log().match(/(?<=Z error \S+ ).*/g)).toEqual(['Its value does not fit outputSchema. sum: Unlucky']);
  });

  test('where structured content hides no text, the client gets both and the schema', async () => {
    const { tools } = await (await on('gemini').server('app')).listTools();
    expect(tools[0]).toMatchObject({ name: 'add', outputSchema: { required: ['sum'] } });
    const result = await on('gemini').call('app/add', { a: 2, b: {} });
    expect(result.structuredContent).toEqual({ sum: 3 });
    expect(result.text).toBe('Added up.\n{"sum":3}');
  });

  test.each(['claude', 'codex', 'portable'] as const)('on %s the value travels as text alone', async (host) => {
    const { tools } = await (await on(host).server('app')).listTools();
    expect(tools[0]).not.toHaveProperty('outputSchema');
    const result = await on(host).call('app/add', { a: 2, b: {} });
    expect(result.structuredContent).toBeUndefined();
    expect(result.text).toBe('Added up.\n{"sum":3}');
  });

  test('a value that is missing or breaks outputSchema fails the call, and an error is not held to it', async () => {
    const call = async (a: number) => on('gemini').call('app/add', { a, b: {} });
    expect(await call(12)).toMatchObject({
      isError: true,
      text: 'add failed: Its value does not fit outputSchema. sum: Unlucky',
    });
    expect(await call(0)).toMatchObject({ isError: true, text: expect.stringContaining('<Agent.Result value') });
    expect(await call(-1)).toMatchObject({ isError: true, text: 'Too small.\n{"least":0}' });
  });

  test('images, audio, links and embedded resources keep their types', async () => {
    expect((await on('claude').call('app/media')).content).toEqual([
      { type: 'text', text: 'A picture.' },
      { type: 'image', data: pixel, mimeType: 'image/png' },
      { type: 'audio', data: 'UklGRg==', mimeType: 'audio/wav' },
      { type: 'resource_link', uri: 'app://where', name: 'where' },
      { type: 'resource', resource: { uri: 'app://inline', mimeType: 'text/plain', text: 'Inline.' } },
    ]);
  });

  test.each(['claude', 'codex'] as const)(
    "a call on %s runs as its caller, in the caller's directory",
    async (host) => {
      const calls = ['one', 'two'].map(async (agent) => {
        const cwd = join(sandbox.path, `${host}-${agent}`);
        mkdirSync(cwd);
        const { text } = await on(host).call('app/who', {}, { session: 's', agent, cwd });
        expect(text).toBe(`${host}:s:${agent} in ${cwd}`);
      });
      await Promise.all(calls);
    },
  );
});

describe('on Claude Code, with a model that reuses a call id', () => {
  /** Each test has an id of its own. `announce` is the hook before a call, and `who` is the call. */
  function reusing(callId: string) {
    const announce = (caller: object, mcp = 'app/who') =>
      on('claude').fire({ name: 'tool/before', tool: { mcp } }, { session: 's', callId, ...caller });
    async function who() {
      const client = await on('claude').server('app');
      const { content } = await client.callTool({ name: 'who', _meta: { 'claudecode/toolUseId': callId } });
      return content[0].text;
    }
    return { announce, who };
  }

  test('calls of other Claude Code processes, and of other tools, are told apart', async () => {
    const { announce, who } = reusing('call_0');
    await announce({ agent: 'a' });
    await announce({ session: 'other', cwd: sandbox.home, env: { CLAUDE_PID: '1' } });
    await announce({ agent: 'b' }, 'app/add');
    expect(await who()).toBe(`claude:s:a in ${sandbox.repo}`);
  });

  test('agents that wait for one tool at once are nobody, until all have been served', async () => {
    const { announce, who } = reusing('call_1');
    await announce({ agent: 'a', cwd: sandbox.path });
    await announce({ agent: 'b', cwd: sandbox.home });
    const answers = [await who()];
    await announce({ agent: 'c', cwd: sandbox.home });
    answers.push(await who(), await who());
    expect(answers).toEqual(Array(3).fill(`nobody in ${sandbox.repo}`));
    await announce({ agent: 'd' });
    expect(await who()).toBe(`claude:s:d in ${sandbox.repo}`);
  });

  test('an agent whose earlier call was denied is still itself', async () => {
    const { announce, who } = reusing('call_2');
    await announce({});
    await announce({ cwd: sandbox.home });
    expect(await who()).toBe(`claude:s in ${sandbox.home}`);
  });
});

describe('progress and cancellation', () => {
  /** The tool waits for a file that only the arrival of its progress creates, so progress sent late would hang it. */
  async function progressOf(tool: string) {
    const gate = join(sandbox.path, tool);
    const seen: Progress[] = [];
    const onprogress = (progress: Progress) => writeFileSync(gate + seen.push(progress), '');
    const { text } = await on('claude').call(`app/${tool}`, { gate }, { onprogress });
    expect(text).toBe('Finished.');
    return seen;
  }

  test('an async generator reports each step as it is yielded', async () => {
    expect(await progressOf('steps')).toEqual([
      { progress: 1, total: 2, message: 'First' },
      { progress: 2, total: 2, message: 'Second' },
    ]);
  });

  test('a Suspense fallback is reported while its child is at work', async () => {
    expect(await progressOf('suspend')).toEqual([{ progress: 1, message: 'Waiting' }]);
  });

  test("cancelling aborts the route's signal, and the server goes on", async () => {
    const mark = join(sandbox.path, 'cancelled');
    const controller = new AbortController();
    const options = { signal: controller.signal, onprogress: () => controller.abort('Enough.') };
    await expect(on('codex').call('app/hang', { mark }, options)).rejects.toThrow('Enough.');
    await expect.poll(() => existsSync(mark), { timeout: 20_000 }).toBe(true);
    expect((await on('codex').call('app/who')).isError).toBeUndefined();
    expect(log()).toMatch(/Z unserved \S+hang.tsx: The caller cancelled it/);
  });
});

describe('resources and prompts', () => {
  test('fixed URIs and templates are listed apart', async () => {
    const client = await on('claude').server('app');
    expect((await client.listResources()).resources.map(({ uri }) => uri)).toEqual([
      'app://notes/all/pixel',
      'app://where',
    ]);
    expect((await client.listResourceTemplates()).resourceTemplates).toEqual([
      { name: 'note', description: 'For a test.', uriTemplate: 'app://notes/{id}/{+path}' },
    ]);
  });

  test("a template's parts arrive decoded, and a fixed URI wins over it", async () => {
    const client = await on('claude').server('app');
    const uri = 'app://notes/caf%C3%A9/a/b.md';
    expect((await client.readResource({ uri })).contents).toEqual([
      { uri, mimeType: 'application/json', text: JSON.stringify({ uri, id: 'café', path: 'a/b.md' }) },
    ]);
    expect((await client.readResource({ uri: 'app://notes/all/pixel' })).contents).toEqual([
      { uri: 'app://notes/all/pixel', mimeType: 'image/png', blob: pixel },
    ]);
  });

  test('an unknown or failing resource is a protocol error', async () => {
    const client = await on('claude').server('app');
    await expect(client.readResource({ uri: 'app://nope' })).rejects.toMatchObject({ code: -32002 });
    await expect(client.readResource({ uri: 'app://notes/%/x' })).rejects.toMatchObject({ code: -32002 });
    await expect(client.readResource({ uri: 'app://notes/gone/x' })).rejects.toThrow('It is gone.');
  });

  test('a prompt lists its arguments, checks them and gives one message', async () => {
    const client = await on('claude').server('app');
    expect((await client.listPrompts()).prompts[0]!.arguments).toEqual([
      { name: 'file', description: 'What to review.', required: true },
      { name: 'tone', required: false },
    ]);
    expect((await client.getPrompt({ name: 'review', arguments: { file: 'a.ts' } })).messages).toEqual([
      { role: 'user', content: { type: 'text', text: `Review a.ts, and be kind.\n\nIn ${sandbox.repo};` } },
    ]);
    await expect(client.getPrompt({ name: 'review' })).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining('file:'),
    });
  });

  test('a prompt may be Markdown, and a server may have no tools', async () => {
    const client = await on('claude').server('words');
    const { messages } = await client.getPrompt({ name: 'greet', arguments: { name: 'Zoë' } });
    expect(messages[0]!.content).toEqual({ type: 'text', text: expect.stringContaining('Greet Zoë.') });
  });

  test.each(['codex', 'portable'] as const)(
    "on %s they run outside the plugin's folder, where the server starts",
    async (host) => {
      const client = await on(host).server('app');
      expect(textOf(await client.readResource({ uri: 'app://where' }))).toBe(`Read in ${sandbox.home};`);
      const { messages } = await client.getPrompt({ name: 'review', arguments: { file: 'a.ts' } });
      expect(JSON.stringify(messages)).toContain(`In ${sandbox.home};`);
    },
  );
});

describe('what a host could not take', () => {
  const listed = async (host, name) =>
    (await (await on(host).server('odd')).listTools()).tools.find((tool) => tool.name === name);

  test("the route's own schema still judges what the listed one lets through", async () => {
    const input = { ...shapesInput, pair: ['x', 1], anyCase: 'abd' };
    expect((await on('gemini').call('odd/shapes', input)).text).toMatch(/pair\.0: .*pair\.1: .*anyCase: /);
    expect((await on('claude').call('odd/shapes', { ...shapesInput, wait_for_previous: true })).isError).toBe(true);
  });

  test('what a host hides or cuts of a tool is listed where it does not', async () => {
    const { nested } = (await listed('codex', 'shapes')).inputSchema.properties;
    expect(nested.properties['file name'].description).toBe('(default: 9, minimum: 7)');
    expect((await listed('codex', 'wordy')).description).toContain('Last words.');
    expect((await listed('claude', 'wordy')).description).toBe('For a test.');
    const { description, inputSchema } = await listed('portable', 'counts');
    expect(description.length).toBeLessThanOrEqual(1000);
    expect(`${description.split('\n')[0]} ${inputSchema.description}`).toContain(longDescription);
    expect(summary.match(/^ .*only part of its description/gm)).toEqual([expect.stringContaining('wordy.tsx')]);
  });

  test('an answer of any kind that is too large is an error, and the connection holds', async () => {
    const client = await on('gemini').server('odd');
    const tooLarge = /not sent: it has 11,000,\d+ bytes, and this host takes 10,420,224/;
    const seen = [];
    const onprogress = ({ message }) => seen.push(message);
    const result = await on('gemini').call('odd/echo', { times: 11e6, steps: [1] }, { onprogress });
    expect([result.isError, result.text, ...seen]).toEqual([true, ...Array(2).fill(expect.stringMatching(tooLarge))]);
    expect((await on('gemini').call('odd/echo', { times: 11e6, fails: true })).text).toMatch(/failed: x{1000}$/);
    await expect(client.readResource({ uri: 'odd://text/11000000' })).rejects.toThrow(tooLarge);
    await expect(client.readResource({ uri: 'odd://error/11000000' })).rejects.toThrow(tooLarge);
    await expect(client.getPrompt({ name: 'huge' })).rejects.toThrow(tooLarge);
    expect((await on('gemini').call('odd/echo', { unused: 'x'.repeat(11e6) })).text).toBe('"x"');
  });

  test('the query tool refuses an answer that a host would cut, by characters and by bytes', async () => {
    const ask = async (fragment) => (await on('codex').call('odd/query', { fragment })).text;
    expect(await ask(filling('x', 29_990))).toHaveLength(29_990);
    expect(await ask(filling('x', 30_001))).toMatch(/Ask for less.*30,000 characters/s);
    expect(await ask(filling('日', 15_001))).toMatch(/Ask for less.*45,000 bytes/s);
  });

  test('on Codex a long resource names a whole copy, and a short one does not', async () => {
    const client = await on('codex').server('odd');
    const { contents } = await client.readResource({ uri: 'odd://text/60000' });
    expect(readFileSync(/is in (.*)/.exec(contents[1].text)[1], 'utf8')).toBe('x'.repeat(60_000));
    expect((await client.readResource({ uri: 'odd://text/40000' })).contents).toHaveLength(1);
  });

  test('half a surrogate pair is replaced in lists, keys, progress and errors, and text that spells one is kept', async () => {
    const client = await on('gemini').server('odd');
    expect((await client.listResourceTemplates()).resourceTemplates[0].description).toBe('Half \uFFFD.');
    expect((await on('gemini').call('odd/counts', { a: 1 })).structuredContent).toEqual({ a: 1, '\uFFFD': 3 });
    await expect(client.getPrompt({ name: 'a\ud83d' })).rejects.toThrow('"a\uFFFD"');
    const seen = [];
    const input = { text: '\\ud83d \\\ud83d 😀', fails: true, steps: [1] };
    const { text } = await on('gemini').call('odd/echo', input, { onprogress: ({ message }) => seen.push(message) });
    expect([text, ...seen]).toEqual(Array(2).fill('\\ud83d \\\uFFFD 😀'));
  });

  test('progress rises although the route repeats itself or goes back', async () => {
    const seen = [];
    await on('claude').call('odd/echo', { steps: [1, 1, 0, 2] }, { onprogress: ({ progress }) => seen.push(progress) });
    expect(seen.map(Math.round)).toEqual([1, 1, 1, 2]);
    expect(seen.slice(1).every((value, index) => value > seen[index])).toBe(true);
  });
});

describe("the server's life", () => {
  test('it fails the call that a killed worker was running, and serves the next', async () => {
    const onprogress = () => process.kill(sandbox.workers()[0]!.pid, 'SIGKILL');
    const lost = await on('codex').call('app/hang', { mark: join(sandbox.path, 'unused') }, { onprogress });
    expect(lost).toMatchObject({ isError: true, text: expect.stringContaining('may or may not have run') });
    expect((await on('codex').call('app/who')).text).toBe(`codex:session-1 in ${sandbox.repo}`);
  });

  test('it exits when its input closes, though it is connected to a worker', async () => {
    const root = on('claude').root;
    const { command, args } = JSON.parse(readFileSync(join(root, '.mcp.json'), 'utf8')).mcpServers.app;
    const argv = args.map((arg: string) => arg.replace('${CLAUDE_PLUGIN_ROOT}', root));
    const server = spawn(command, argv, { cwd: sandbox.repo, env: sandbox.env });
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'who' } })}\n`);
    expect(String(await once(server.stdout, 'data'))).toContain('nobody in');
    server.stdin.end();
    expect(await once(server, 'exit')).toEqual([0, null]);
  });

  test('with the worker off it gives the same answers, and records no worker', async () => {
    const off = createSandbox({ env: { AGENT_BUNDLE_WORKER: 'off' } });
    try {
      const plugin = off.plugin('claude', project.root);
      expect((await plugin.call('app/who')).text).toBe(`claude:session-1 in ${off.repo}`);
      expect((await plugin.call('app/add', { a: 2, b: {} })).text).toBe('Added up.\n{"sum":3}');
      await expect.poll(() => off.workers(), { timeout: 20_000 }).toEqual([]);
    } finally {
      await off.close();
    }
  });
});

test('the build names what is wrong with a resource, a prompt or a schema', async () => {
  const broken = createProject(
    {
      'src/mcp/app/resources/a.tsx': route('export default () => null;', { uri: 'no-scheme' }),
      'src/mcp/app/resources/b.tsx': route('export default () => null;', { uri: 'app://b{?page}' }),
      'src/mcp/app/resources/c.tsx': route('export default () => null;', { uri: 'app://c/{one}' }),
      'src/mcp/app/resources/d.tsx': route('export default () => null;', { uri: 'app://c/{two}' }),
      'src/mcp/app/prompts/e.tsx': route(
        'export const argsSchema = z.object({ n: z.number() }); export default () => null;',
      ),
      'src/mcp/app/prompts/f.tsx': route('export const inputSchema = z.object({}); export default () => null;'),
      'src/mcp/app/promts/g.tsx': route('export default () => null;'),
      'src/mcp/app/tools/h.tsx': route('export const outputSchema = z.string(); export default () => null;'),
      ...Object.fromEntries(
        Object.entries({
          i: '$filter: z.string()',
          j: 'größe: z.string()',
          k: `${'k'.repeat(65)}: z.string()`,
          l: 'constructor: z.string()',
          m: 'wait_for_previous: z.string()',
          n: 'a: z.array(z.string().meta({ required: true }))',
          o: `a: z.string().meta({ examples: 'one' })`,
          p: 'a: z.file()',
        }).map(([name, field]) => [
          `src/mcp/app/tools/${name}.tsx`,
          route(`export const inputSchema = z.object({ ${field} }); export default () => null;`),
        ]),
      ),
    },
    { targets: ['claude', 'gemini'] },
  );
  const { stderr } = await broken.cli('validate');
  broken.remove();
  expect(
    [...stderr.matchAll(/^error (\w+) .*\/(\w)\.tsx/gm)].map(([, code, name]) => `${name} ${code}`).sort(),
  ).toEqual([
    'a AB1006',
    'b AB1006',
    'd AB1007',
    'e AB1012',
    'f AB1012',
    'g AB1004',
    ...'hijklmnop'.split('').map((name) => `${name} AB1012`),
  ]);
  expect(stderr).toContain('Did you mean "prompts"?');
});

describe.concurrent('in the real host', () => {
  const read = {
    claude: (uri: string) => ({ native: 'ReadMcpResourceTool', input: { server: 'plugin:scratch:app', uri } }),
    codex: (uri: string) => ({ native: 'read_mcp_resource', input: { server: 'app', uri } }),
    gemini: (uri: string) => ({ native: 'read_mcp_resource', input: { uri } }),
  };
  const prompts = { claude: '/mcp__plugin_scratch_app__review a.ts', codex: undefined, gemini: '/review --file=a.ts' };

  test.each(['claude', 'codex', 'gemini'] as const)(
    'the model of %s gets text, data, media, resources and prompts',
    async (host) => {
      const hostsOwn = host === 'gemini' ? { wait_for_previous: true } : {};
      const run = await runHost(host, {
        plugin: on(host).root,
        cwd: sandbox.repo,
        prompt: prompts[host],
        steps: [
          { mcp: 'app/add', input: { a: 40, b: { c: 2 } } },
          { mcp: 'app/media' },
          read[host]('app://where'),
          read[host]('app://notes/7/x'),
          { mcp: 'odd/shapes', input: { ...shapesInput, ...hostsOwn } },
          { mcp: 'odd/counts', input: { a: 1, ...hostsOwn } },
          { mcp: 'odd/echo', input: { times: 17e6 } },
          { mcp: 'odd/echo', input: { times: 60_000 } },
          { mcp: 'odd/echo', input: { text: '42', fails: true } },
          { mcp: 'odd/query', input: { fragment: filling('é', 22_000) } },
        ],
      });
      const [added, media, fixed, templated, shaped, counted, huge, long, failed, queried] = run.steps;
      expect(shaped!.result).toContain('It ran.');
      expect(counted!.result).toMatch(/half \uFFFD.*constructor\W+2/s);
      expect(failed!.result).toMatch(host === 'gemini' ? /The call failed.*42/ : /42/);
      expect(queried!.result).toContain('é'.repeat(22_000));
      expect(huge!.result).toContain('The answer was not sent');
      expect(long!.result).toMatch(/(saved to:|output see:|whole text is in) \//);
      expect(added!.result).toMatch(/Added up\..*sum\W+42/s);
      expect(media!.received).toMatch(/A picture\..*app:\/\/where.*Inline\./s);
      expect(JSON.stringify(media!.requests[0]!.body)).toContain('image/png');
      expect(fixed!.result).toContain(`Read in ${sandbox.repo};`);
      expect(templated!.result).toMatch(host === 'gemini' ? /Resource not found/ : /id\W+7/);
      if (prompts[host]) expect(run.opening).toContain('Review a.ts, and be kind.');
    },
  );
});
