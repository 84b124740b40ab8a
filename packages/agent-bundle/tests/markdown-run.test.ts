import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createHostHome, type HostHome, hostNames, type RunOptions } from 'agent-bundle/test';

const RUN = ['node', resolve('bin/agent-bundle.js'), 'run', 'doc.md'];
const DECLARED = '---\ninput: { path: in.txt }\noutput: { path: out.txt }\n---\n';

let home: HostHome;
beforeAll(async () => void (home = await createHostHome()));
afterAll(() => home.close());

function folder(files: Record<string, string>) {
  const cwd = mkdtempSync(join(home.path, 'work-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return cwd;
}

const run = (cwd: string, args: string[] = [], options: RunOptions = {}) =>
  home.run([...RUN, ...args], { cwd, toolless: true, ...options });

test('it stages the input, reads the project, shows sections, and saves only the declared output', async () => {
  const cwd = folder({
    'doc.md': `${DECLARED}# First\n<File path="out.txt"><File path="in.txt" /> <File path="kept" /> {args.to}</File>\n<File path="kept">changed</File>\n# Second\n<Shout>hi</Shout> <Local />`,
    kept: 'project',
    'components/Local.md': 'beside',
    'src/components/Local.md': 'outranked',
    'src/components/Unused.md': '<Broken',
    'src/components/Shout.tsx': 'export default ({ children }) => <>{children.toUpperCase()}</>;',
  });
  const result = await run(cwd, ['--input', '-', '--output', 'deep/result', '--arg', 'to=a=b'], {
    input: '\uFEFFgiven',
  });
  expect(result).toMatchObject({
    code: 0,
    stdout: '# First\n# Second\nHI beside\n',
    stderr: '▸ First\n▸ Second\nSaved deep/result.\n',
  });
  expect(['deep/result', 'kept'].map((path) => readFileSync(join(cwd, path), 'utf8'))).toEqual([
    'given project a=b',
    'project',
  ]);
  expect(readdirSync(cwd).sort()).toEqual(['components', 'deep', 'doc.md', 'kept', 'src']);
});

test.each([
  [DECLARED, [], /needs its input, "in.txt".*--input/s],
  ['text', ['--input', 'out.txt'], /declares no input/],
  ['text', ['--output', 'x'], /declares no output/],
  [DECLARED, ['--input', 'out.txt', '--output', 'x'], /wrote no out.txt, so x was left alone/],
  ['<File path="a">b</File>', ['--read-only'], /^doc.md:1:1: <File> with a body is not admitted/],
  ['<File path=".env" />', ['--read-only'], /looks like a secret/],
  ['# Ask\n<Elicit schema="boolean" as="ok">Sure?</Elicit>', [], /doc.md:2:1, in section "Ask": There is no terminal/],
])('it fails clearly: %j %j', async (document, args, message) => {
  const cwd = folder({ 'doc.md': document, 'out.txt': 'from an earlier run', '.env': '' });
  expect(await run(cwd, args)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, 'x'))).toBe(false);
});

test('--read-only reads its input even where git ignores that name', async () => {
  const cwd = folder({ 'doc.md': `${DECLARED}<File path="in.txt" />`, '.gitignore': '*.txt', 'in.txt': 'given' });
  expect((await run(cwd, ['--read-only', '--input', 'in.txt'])).stdout).toBe('given\n');
});

test.runIf(process.platform === 'linux')('Elicit asks at a terminal until the answer fits', async () => {
  const properties = {
    ship: { type: 'boolean' },
    count: { type: 'integer' },
    tag: { type: 'string', default: 'next' },
  };
  const schema = JSON.stringify({ type: 'object', properties, required: ['ship', 'count'] });
  const cwd = folder({ 'doc.md': `<Elicit schema={${schema}} as="a">Release?</Elicit>{a}` });
  const { stdout } = await home.run(['/usr/bin/script', '-qec', RUN.join(' '), '/dev/null'], {
    cwd,
    input: 'y\nmany\n3\n\n',
  });
  expect(stdout).toMatch(/Release\?.*ship \(y\/n\).*does not fit.*\{"ship":true,"count":3,"tag":"next"\}/s);
});

describe('Prompt', () => {
  test.each(hostNames)('asks through %s, with no tools, in an empty folder, attaching nothing', async (host) => {
    const cwd = folder({ secret: 'CANARY', 'AGENTS.md': 'CANARY', 'CLAUDE.md': 'CANARY', 'GEMINI.md': 'CANARY' });
    const question = `/help with @${cwd}/secret`;
    writeFileSync(join(cwd, 'doc.md'), `<Prompt host="${host}" as="reply">${question}</Prompt>[{reply}]`);
    const { stdout, stderr, requests } = await run(cwd, [], { steps: [{ say: 'A *reply*\n{1}' }] });

    expect({ stdout, stderr }).toEqual({ stdout: '[A *reply*\n{1}]\n', stderr: '' });
    expect(requests.map(({ tools }) => tools)).toEqual([[]]);
    expect(requests[0]!.text).toContain(question);
    expect(requests[0]!.text).toMatch(/agent-bundle-ask-\w+\/empty/);
    expect(JSON.stringify(requests[0]!.body)).not.toContain('CANARY');
  });

  test('says so where no host is installed', async () => {
    const cwd = folder({ 'doc.md': '<Prompt>Hi</Prompt>' });
    symlinkSync(process.execPath, join(cwd, 'node'));
    expect((await run(cwd, [], { env: { PATH: cwd } })).stderr).toMatch(
      /one of claude, codex, gemini, copilot, droid, opencode, pi, qwen, and PATH has none/,
    );
  });

  test('Ctrl-C ends the run and its children, and nothing can catch it', async () => {
    const cwd = folder({ 'doc.md': '# Wait\n<PrintErrors><Prompt host="codex">Hi</Prompt></PrintErrors>\nafter' });
    const children = async () => (await home.run(['pgrep', '-f', `${dirname(home.path)}/tmp/agent-bundle-ask`])).stdout;
    let before = '';
    const interrupt = async () => {
      before = await children();
      process.kill(command.pid, 'SIGINT');
      await command.done;
    };
    const command = home.start(RUN, { cwd, toolless: true, steps: [{ wait: interrupt }] });

    expect(await command.done).toMatchObject({
      code: 130,
      stdout: '',
      stderr: expect.stringContaining('"Wait": The run was cancelled'),
    });
    expect([before, await children()]).toEqual([expect.stringMatching(/\d/), '']);
    expect(readdirSync(join(home.path, '../tmp')).filter((name) => name.includes('-ask-'))).toEqual([]);
  });
});
