import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createHostHome, createProject, createSandbox, events, runHost } from 'agent-bundle/test';

const NO_ENV = `---
config: { tools: [edit, read] }
---

# Keep out of .env

This prose explains the rule, and the model never sees it.

<If condition={event.tool.files.some((file) => file.path.endsWith('.env'))}>
  <Agent.Deny>Use .env.example, not {event.tool.files[0].path.split('/').at(-1)}.</Agent.Deny>
</If>
`;

const project = createProject({
  'src/events/tool/before/no-env.md': `\uFEFF${NO_ENV.replaceAll('\n', '\r\n')}`,
  'src/events/tool/before/README.md': 'Not a <Route>.',
  'src/events/tool/before/shell.md':
    '---\nconfig: { tools: [shell] }\n---\n<Veto command={event.tool.command}>No <Who />.</Veto>',
  'src/events/stop.md':
    '<If condition={event.lastMessage === "Lazy."}><Agent.Continue max={Infinity}>Go on.</Agent.Continue></If>',
  'src/events/session/start.md': '<Agent.Context><Notes /></Agent.Context>',
  'src/events/prompt/submit.md':
    '---\nallow: [prompt]\n---\n<If condition={event.prompt.startsWith("Rate")}><Agent.Context>Rated <Prompt>{event.prompt}</Prompt></Agent.Context></If>',
  'src/components/Notes.md': '---\ndescription: gives the notes.\n---\n<Quote><File path="NOTES.md" /></Quote>',
  'src/components/Quote.md': '> <Content />',
  'src/components/Who.tsx': `import { Agent, agent } from '@agent-bundle/runtime';
    export const description = 'names the host.';
    export default async () => (await agent()).host;`,
  'src/components/Rows.tsx': `import { Agent } from '@agent-bundle/runtime';
    export default ({ count }) => <Agent.Json value={Array.from({ length: count }, (_, n) => ({ n }))} />;`,
  'src/components/Veto.tsx': `import { Agent } from '@agent-bundle/runtime';
    export default ({ command, children }) => command === 'bad' && <Agent.Deny>{children}</Agent.Deny>;`,
  'src/mcp/repo/tools/save.md': `---
config: { description: Save a note. }
allow: [write]
inputSchema: { type: object, properties: { path: { type: string }, text: { type: string, default: hi } }, required: [path] }
returns: object
---
<File path={input.path}>{input.text}</File>
Saved {input.path}.
<Return value={{ length: input.text.length }} />`,
  'src/mcp/repo/tools/ask.md':
    '---\nconfig: { description: Ask. }\nallow: [prompt]\n---\n<Prompt host="nobody">Hi</Prompt>',
  'src/mcp/repo/prompts/explain.md': `---
config: { description: Explain a file. }
argsSchema: { type: object, properties: { path: { type: string, description: Which. } }, required: [path] }
---
Explain {args.path}: <File path={args.path} />`,
  'src/mcp/repo/tools/query.ts': `import { defineQueryTool } from '@agent-bundle/markdown/query';
    import Notes from '../../../components/Notes.md';
    import Rows from '../../../components/Rows.tsx';
    import * as Who from '../../../components/Who.tsx';
    export default defineQueryTool({ allow: ['read'], components: { Notes, Rows, Who } });`,
});

const sandbox = createSandbox();
const plugin = (() => {
  let loaded: ReturnType<typeof sandbox.plugin>;
  return () => (loaded ??= sandbox.plugin('claude', project.root));
})();
const query = (fragment: string, cwd?: string) => plugin().call('repo/query', { fragment }, { cwd });

beforeAll(async () => {
  const files = {
    'NOTES.md': 'Be brief.',
    'src/a.ts': 'first file',
    'src/b.ts': 'second file',
    '.env': 'KEY',
    '.gitignore': 'dist',
    'dist/a.ts': '',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(sandbox.repo, path)), { recursive: true });
    writeFileSync(join(sandbox.repo, path), text);
  }
  symlinkSync('../.env', join(sandbox.repo, 'src/innocent.ts'));
  await project.build();
});
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

describe('a Markdown route', () => {
  test('guards like any other, and keeps its prose to itself', async () => {
    const write = (path: string) => plugin().fire(events.toolBefore({ write: path, content: '' }));
    expect(await write('.env')).toMatchObject({ decision: { kind: 'deny', reason: 'Use .env.example, not .env.' } });
    expect(await write('a.txt')).toMatchObject({ ran: true, stdout: '' });
  });

  test('uses components written in Markdown and in TSX', async () => {
    expect((await plugin().fire(events.sessionStart())).context).toBe('> Be brief.');
    expect((await plugin().fire(events.toolBefore({ shell: 'bad' }))).decision).toEqual({
      kind: 'deny',
      reason: 'No claude.',
    });
    expect((await plugin().fire(events.toolBefore({ shell: 'good' }))).stdout).toBe('');
  });

  test('is a tool, with a schema, a value and what it allows', async () => {
    expect((await plugin().call('repo/save', { path: 'note' })).text).toMatch(/^Saved note\.\s+\{"length":2\}$/);
    expect(readFileSync(join(sandbox.repo, 'note'), 'utf8')).toBe('hi');
    expect(await plugin().call('repo/save', {})).toMatchObject({
      isError: true,
      text: expect.stringContaining('path'),
    });
    expect((await plugin().call('repo/save', { path: '.git/hooks/pre-commit' })).text).toContain('it belongs to git');
    expect((await plugin().call('repo/ask', {})).text).toContain('ask.md:5:1: "nobody" is not a host');
  });

  test('asks a model through a real host, in which its own hook does not fire again', async () => {
    const home = await createHostHome({ hosts: ['claude'] });
    onTestFinished(() => home.close());
    await home.install('claude', join(project.root, 'artifact/claude'));
    const { launches, payload } = plugin().prepare(events.promptSubmit('Rate this.'));
    const { stdout, requests } = await home.run(launches[0]!.argv, {
      cwd: sandbox.repo,
      env: { CLAUDE_PLUGIN_ROOT: launches[0]!.env.CLAUDE_PLUGIN_ROOT, AGENT_BUNDLE_WORKER: 'off' },
      input: payload,
      toolless: true,
      steps: [{ say: 'good' }],
    });
    expect(JSON.parse(stdout).hookSpecificOutput.additionalContext).toBe('Rated good');
    expect(requests).toMatchObject([{ tools: [], text: expect.stringContaining('Rate this.') }]);
  });

  test('is a prompt, with arguments', async () => {
    const client = await plugin().server('repo');
    expect((await client.listPrompts()).prompts).toMatchObject([{ arguments: [{ name: 'path', required: true }] }]);
    const { messages } = await client.getPrompt({ name: 'explain', arguments: { path: 'src/a.ts' } });
    expect(messages).toEqual([{ role: 'user', content: { type: 'text', text: 'Explain src/a.ts: first file' } }]);
  });

  test('ships without the parser, and without a file system unless it reads', async () => {
    const small = createProject({ 'src/events/tool/before/no-env.md': NO_ENV });
    onTestFinished(small.remove);
    await small.build();
    const bundle = ({ root }: typeof small) =>
      readFileSync(join(root, 'artifact/claude/runtime/libraries.cjs'), 'utf8');
    for (const mark of ['mdxJsxFlowTag', 'is not bound here', 'leads outside the root', 'ZodError']) {
      expect([mark, bundle(project).includes(mark), bundle(small).includes(mark)]).toEqual([mark, true, false]);
    }
  });

  test('has its mistakes reported by the build, each with line and column', async () => {
    const broken = createProject({
      'src/components/Bad.md': 'a\n {nope}',
      'src/events/stop/a.md': '<Bad />\n<If condition={1}>',
      'src/events/stop/b.md': '<Bad />\n  <File path="x">y</File>',
      'src/events/stop/c.md': 'Only prose.',
      'src/events/stop/d.md': '---\ntools: [shell]\n---\n<Let as="x"><Agent.Message>!</Agent.Message></Let>',
      'src/events/tool/before/e.md': '<If condition={event.tool.comand}><Agent.Deny /></If>',
      'src/events/tool/before/f.md': '---\n\nconfig: { tool: [shell] }\n---\n<Agent.Ask />',
      'src/mcp/s/tools/g.md': '---\nconfig: { description: G. }\n---\n{input.name}',
      'src/components/Saver.md': '<File path="x">y</File>',
      'src/mcp/s/tools/h.ts': `import { defineQueryTool } from '@agent-bundle/markdown/query';
        import Saver from '../../../components/Saver.md';
        export default defineQueryTool({ components: { Saver } });`,
    });
    onTestFinished(broken.remove);
    const { code, stderr } = await broken.cli('validate');
    expect(code).toBe(1);
    expect(stderr.split('\n\n').map((text) => text.replace(/^error AB\d+ +src\//, '').replace(/\s+/g, ' '))).toEqual(
      [
        /^components\/Bad.md:2:3 "nope" is not bound/,
        /^events\/stop\/a.md:2:1 <If> is never closed. End it/,
        /^events\/stop\/b.md:2:3 <File> with a body is not admitted/,
        /^events\/stop\/c.md:1:1 This route has no effect/,
        /^events\/stop\/d.md:4:13 <Agent.Message> would have no effect/,
        /^events\/stop\/d.md:2:1 Nothing uses "tools". A route's options go under "config"/,
        /^events\/tool\/before\/e.md:1:16 event.tool has no "comand" here. Did you mean "command"/,
        /^events\/tool\/before\/e.md:1:35 <Agent.Deny> needs a body/,
        /^events\/tool\/before\/f.md:3:1 config has no option "tool". Did you mean "tools"/,
        /^mcp\/s\/tools\/g.md:4:2 input has no "name"/,
        /^mcp\/s\/tools\/h.ts:3 .*Saver.md:1:1: <File> with a body is not admitted/,
        /^11 errors/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });
});

describe('the query tool', () => {
  test('describes what is admitted, and nothing else', async () => {
    const { tools } = await (await plugin().server('repo')).listTools();
    const { description = '', annotations } = tools.find(({ name }) => name === 'query')!;
    for (const usage of ['<Glob include=', '<Each in=', '<Who /> names the host.', '<Notes /> gives the notes.']) {
      expect(description).toContain(usage);
    }
    expect(description).not.toMatch(/writes a file|<Prompt|<Quote|<Veto/);
    expect(annotations).toMatchObject({ readOnlyHint: true });
    expect((await query(/Example:\n(.*?)\n\n/s.exec(description)![1]!.replace('TODO', 'second'))).text).toBe(
      '- src/b.ts',
    );
  });

  test("runs the author's components, but not those that they use themselves", async () => {
    expect((await query('<Notes /> <Who /> <Rows count={2} as="rows" />{rows.map((row) => row.n)}')).text).toBe(
      '> Be brief. claude [0,1]',
    );
    expect((await query('<Quote>a</Quote>')).text).toContain('<Quote> is not a component here');
  });

  test('sees neither .git, ignored files nor secrets, even through a link', async () => {
    expect((await query('<Glob include="**/*.ts" as="p" />{p}')).text).toBe('["src/a.ts","src/b.ts"]');
    const paths = ['.git/HEAD', 'dist/a.ts', '.env', 'src/innocent.ts', '../home'];
    const { text } = await query(
      `<PrintErrors><Each in={${JSON.stringify(paths)}} let="p"><File path={p} /></Each></PrintErrors>`,
    );
    expect(text.match(/belongs to git|git ignores|like a secret|outside the root/g)).toEqual([
      'belongs to git',
      'git ignores',
      'like a secret',
      'like a secret',
      'outside the root',
    ]);
  });

  test("sees the caller's worktree", async () => {
    const other = join(sandbox.path, 'other');
    sandbox.git(['worktree', 'add', other]);
    writeFileSync(join(other, 'only-here'), '');
    expect((await query('<Glob include="**" as="p" />{p}', other)).text).toBe('["only-here"]');
  });

  test('says so when a fragment has nothing to run', async () => {
    expect(await query('```\n<File path="a" />\n```')).toMatchObject({
      isError: true,
      text: expect.stringContaining('fence'),
    });
  });

  test('gives every refusal at once, and lets no frontmatter widen it', async () => {
    const { isError, text } = await query('---\nallow: [write]\n---\n<File path="x">{y}</File>');
    expect(isError).toBe(true);
    expect(text.split('\n').map((line) => line.split(':')[0])).toEqual([
      'Refused; nothing ran.',
      '[structure] line 2, column 1',
      '[component] line 4, column 1',
      '[structure] line 4, column 17',
    ]);
  });

  test.each(['claude', 'codex'] as const)(
    'in %s, a model is refused, corrects itself and gets the files',
    async (host) => {
      const home = await createHostHome({ hosts: [host] });
      onTestFinished(() => home.close());
      const reading =
        '<Glob include="src/*.ts" as="paths" />\n<Each in={paths} let="path">{path}: <File path={path} /></Each>';
      const { steps } = await runHost(host, {
        home,
        plugin: join(project.root, 'artifact', host),
        cwd: sandbox.repo,
        steps: [
          { mcp: 'repo/query', input: { fragment: reading.replace('{paths}', '{pahts}') } },
          {
            choose: ({ steps: [first] }) => ({
              mcp: 'repo/query',
              input: { fragment: reading.replace('{paths}', `{${/mean \\?"(\w+)/.exec(first!.result)![1]}}`) },
            }),
          },
        ],
      });
      expect(steps[0]!.result).toMatch(/Refused; nothing ran.*line 2, column 11/s);
      expect(steps[1]!.result).toMatch(/src\/a.ts: first file.*src\/b.ts: second file/s);
    },
  );
});

test('a Markdown Continue takes Infinity', async () => {
  const claude = sandbox.plugin('claude', project.root);
  for (const continued of [false, true, true]) {
    expect((await claude.fire(events.stop({ lastMessage: 'Lazy.', continued }))).decision.kind).toBe('continue');
  }
});
