import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@rstest/core';
import { createHostHome, createProject, createSandbox, events, runHost } from 'agent-bundle/test';

const targets = ['claude', 'codex', 'gemini'] as const;
const fields = { word: { type: 'string' }, how: { type: 'string', choices: ['deny', 'ask'], optional: true } };
const settings = {
  rules: { type: 'list', description: 'What to stop.', fields, default: [{ word: 'rm' }], project: 'add' },
  allowed: { type: 'list', description: 'Rules to skip.' },
  tone: {
    type: 'string',
    description: 'How to speak.',
    choices: ['mild', 'stern', 'curt'],
    default: 'mild',
    project: true,
  },
  retries: { type: 'number', description: 'How often to try.', default: 2, project: true },
  strict: { type: 'boolean', description: 'Whether warnings count.', default: false, project: true },
};
const show = (label, rest = '') => `import { agent } from '@agent-bundle/runtime'; ${rest}
  export default async () => { const { tone, retries, strict } = (await agent()).settings; return '${label}:' + [tone, retries, strict] + ';'; };`;

const project = createProject(
  {
    'tsconfig.json': '{ "extends": "./base.json" }',
    'base.json': readFileSync('tsconfig.plugin.json', 'utf8'),
    'src/events/session/start.ts': show('hook'),
    'src/mcp/app/tools/show.ts': show('tool', `export const config = { description: 'Shows.' };`),
    'src/cli/show.ts': show('cli', `export const config = { description: 'Shows.' };`),
    // It lets a call through if it fails, so a file that could make it fail could switch it off.
    'src/events/tool/before.tsx': `import { Agent, agent, type EventProps } from '@agent-bundle/runtime';
      export const config = { tools: ['shell'], onError: 'continue', timeout: 10 } as const;
      export default async ({ event }: EventProps<'tool/before', typeof config>) => {
        const { rules, allowed } = (await agent()).settings;
        const rule = rules.find(({ word }) => event.tool.command.startsWith(word) && !allowed.includes(word));
        const how: 'deny' | 'ask' = rule?.how ?? 'deny';
        // @ts-expect-error There is no such field.
        void rule?.other;
        return rule ? <Agent.Deny>{how}</Agent.Deny> : null;
      };`,
  },
  { targets, settings },
);
const sandbox = createSandbox();
const [folder, file] = [join(sandbox.repo, '.agent-bundle'), join(sandbox.repo, '.agent-bundle/scratch.json')];
const plugin = () => sandbox.plugin('claude', project.root);
const set = (values) => writeFileSync(file, JSON.stringify(values));
const seen = async (caller) => (await plugin().fire(events.sessionStart(), caller)).context;
const guard = (shell, caller) => plugin().fire(events.toolBefore({ shell }), caller);

beforeAll(() => project.build());
beforeEach(() => {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
});
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

test('the generated types know the fields and choices', () => {
  const typeRoots = resolve('../../node_modules/@types');
  const args = [resolve('../../node_modules/typescript/bin/tsc'), '--noEmit', '--typeRoots', typeRoots];
  expect(execFileSync(process.execPath, args, { cwd: project.root, encoding: 'utf8' })).toBe('');
});

test("the next hook sees each change, and the person's choice wins even if it is the default", async () => {
  expect(await seen()).toBe('hook:mild,2,false;');
  set({ tone: 'stern', retries: 0, strict: true });
  expect(await seen()).toBe('hook:stern,0,true;');
  expect(await seen({ env: { SCRATCH_TONE: 'mild', SCRATCH_STRICT: 'no' } })).toBe('hook:mild,0,false;');
  writeFileSync(file, '\uFEFF{\r\n"retries": 7\r\n}\r\n');
  expect((await plugin().cli(['show'])).stdout).toBe('cli:mild,7,false;\n');
  writeFileSync(file, '\uFEFF{"retries": 8}', 'utf16le');
  expect(await seen()).toBe('hook:mild,8,false;');
  rmSync(file);
  expect(await seen()).toBe('hook:mild,2,false;');
});

test('a subfolder finds the file, and each worktree has its own', async () => {
  set({ retries: 5 });
  const [inner, other] = [join(sandbox.repo, 'a/b'), join(sandbox.path, 'other')];
  mkdirSync(inner, { recursive: true });
  sandbox.git(['worktree', 'add', other]);
  mkdirSync(join(other, '.agent-bundle'));
  writeFileSync(join(other, '.agent-bundle/scratch.json'), '{"retries":6}');
  expect([await seen({ cwd: inner }), await seen({ cwd: other })]).toEqual([
    'hook:mild,5,false;',
    'hook:mild,6,false;',
  ]);
});

test('comments and trailing commas cost the project none of its rules', async () => {
  writeFileSync(file, '\ufeff// Ours\r\n{ "rules": [{ "word": "http://x" }, /* and */ { "word": "curl" },], }\r\n');
  const { decision, message } = await guard('curl x', { session: 'comments' });
  expect([decision.kind, message]).toEqual(['deny', undefined]);
});

test('a project adds rules, and only the person loosens one', async () => {
  set({ rules: [{ word: 'curl' }], allowed: ['rm'] });
  const removal = await guard('rm x', { session: 'adds' });
  expect(removal.decision.kind).toBe('deny');
  expect(removal.message).toContain(`${file}: "allowed" is for each person to choose, with SCRATCH_ALLOWED.`);
  expect((await guard('curl x')).decision.kind).toBe('deny');
  expect((await guard('curl x', { env: { SCRATCH_ALLOWED: 'ls, curl' } })).decision).toBeUndefined();
});

test('a mistake names the file and the key, once in each session, and the rest of the file counts', async () => {
  set({ rules: [{ word: 'a', how: 'allow' }, { word: 'curl' }], retries: '3', tome: 1 });
  const { decision, message } = await guard('curl x', { session: 'first' });
  expect(decision.kind).toBe('deny');
  expect(message).toContain(
    `${file}: "rules[0].how" must be one of deny, ask. "retries" must be a number. "tome" is no`,
  );
  expect((await guard('curl x', { session: 'first' })).message).toBeUndefined();
  expect((await guard('curl x', { session: 'second' })).message).toBe(message);
  expect((await plugin().cli(['show'])).stderr).toContain('"retries" must be a number.');
});

describe.skipIf(process.platform === 'win32')('no file switches a guard off', () => {
  const outside = join(sandbox.path, 'outside.json');
  test.each([
    ['not valid JSON at line 2', () => writeFileSync(file, '{\n"rules": 1 hunter2')],
    ['must hold an object', () => set(null)],
    ['"rules" must be a list', () => set({ rules: null })],
    ['"rules[0]" must be an object', () => writeFileSync(file, `{"rules":${'['.repeat(40_000)}${']'.repeat(40_000)}}`)],
    ['"__proto__" is no setting', () => writeFileSync(file, '{"__proto__":{"allowed":["rm"]}}')],
    ['larger than 100 kB', () => writeFileSync(file, ' '.repeat(100_001))],
    ['not a plain file', () => mkdirSync(file)],
    ['not a plain file', () => execFileSync('mkfifo', [file])],
    ['not a plain file', () => symlinkSync('/dev/zero', file)],
    ['cannot be read (ELOOP)', () => symlinkSync(file, file)],
    ['leads nowhere', () => symlinkSync('gone', file)],
    ['leaves the repository', () => (writeFileSync(outside, '{"hunter2":1}'), symlinkSync(outside, file))],
  ])('%s', async (mistake, make) => {
    make();
    const { decision, message, stdout } = await guard('rm x', { session: crypto.randomUUID() });
    expect(decision.kind).toBe('deny');
    expect(message).toContain(mistake);
    expect(stdout).not.toContain('hunter2');
  });
});

test('the build refuses a secret that is open to projects, and a plugin that opens nothing has no reader', async () => {
  const other = createProject(
    { 'src/events/session/start.ts': show('hook') },
    {
      settings: {
        token: { type: 'string', description: 'x', secret: true, project: true },
        count: { type: 'number', description: 'x', project: 'add' },
        rules: { ...settings.rules, default: [{ word: 1 }] },
      },
    },
  );
  try {
    const { stderr } = await other.cli('validate');
    for (const words of ['token is secret', 'count is no list', 'rules.default[0].word" must be a string'])
      expect(stderr).toContain(words);
    const config = { plugin: { name: 'x', description: 'x' }, targets, settings: { allowed: settings.allowed } };
    other.write({ 'agent-bundle.config.ts': `export default ${JSON.stringify(config)}` });
    await other.build();
    const code = (root) =>
      ['libraries', 'dispatcher'].map((name) => readFileSync(join(root, `artifact/claude/runtime/${name}.cjs`))).join();
    expect(code(project.root)).toContain('leaves the repository');
    expect(code(other.root)).not.toContain('leaves the repository');
  } finally {
    other.remove();
  }
});

test.each(targets)('%s passes no default as a choice, to a hook or to a tool', async (host) => {
  set({ tone: 'stern', retries: 9, strict: true, rules: [{ word: 'touch' }] });
  const home = await createHostHome({ hosts: [host] });
  try {
    await home.install(host, join(project.root, 'artifact', host));
    const configure = ['claude', 'plugin', 'configure', 'scratch@scratch-local', '--values-stdin'];
    if (host === 'claude') expect((await home.run(configure, { input: '{"tone":"curt"}' })).code).toBe(0);
    const steps = [{ mcp: 'app/show' }, { shell: 'touch made' }];
    const run = await runHost(host, { home, cwd: sandbox.repo, env: { SCRATCH_TONE: 'curt' }, steps });
    expect(run.opening).toContain('hook:curt,9,true;');
    expect(run.steps[0].result).toContain('tool:curt,9,true;');
    expect(sandbox.git(['status', '--short'])).not.toContain('made');
  } finally {
    await home.close();
  }
});
