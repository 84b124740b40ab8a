import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import fc from 'fast-check';
import { cliFile } from '../cli/person.ts';
import { call, folderGlobs, globs, oddPaths, often, pick } from '../hosts/spellings/paths.ts';
import { testDevInstall } from '../hosts/suites/dev-install.ts';
import { testInstall } from '../hosts/suites/install.ts';
import { testMatrix } from '../hosts/suites/matrix.ts';
import { testSideBySide } from '../hosts/suites/side-by-side.ts';
import { testSpellings } from '../hosts/suites/spellings.ts';
import { homeWith } from '../hosts/suites/subject.ts';
import { testWholePlugin } from '../hosts/suites/whole-plugin.ts';

describe('matrix', () => {
  testMatrix('pi', {
    outOfReach: `user_bash model_select thinking_level_select session_info_changed session_before_switch
      session_before_fork session_before_tree session_tree session_compact_failed ui_prompt_start ui_prompt_end`,
    otherTools: 'codemode',
    sessions: { work: ({ steps: { subagent: _none, ...steps }, ...usual }) => ({ ...usual, steps }) },
  });
});

describe('whole plugin', () => testWholePlugin('pi', { command: '/greet Ada' }));

describe('side by side', () => testSideBySide('pi'));

describe('spellings', () => {
  const read = (path) => call('read', { path });
  const write = (path) => call('write', { path, content: 'new\n' });
  const edit = (path) => call('edit', { path, edits: [{ oldText: 'old', newText: 'new' }] });
  const grep = (path) => call('grep', { pattern: 'secret', path }, { covers: 'folders' });
  const grepGlob = (glob, path) => call('grep', { pattern: 'secret', glob, path }, { covers: 'picked' });
  const list = (path) => call('ls', { path }, { lists: true, covers: 'folders' });
  const find = (path) => call('find', { pattern: '*', path }, { lists: true, covers: 'folders' });
  const findGlob = (pattern) => call('find', { pattern }, { lists: true, covers: 'picked' });
  const widened = fc
    .tuple(pick('two words/café.md', './two words//café.md'), pick(...'\u00A0\u2003\u202F\u205F\u3000'))
    .map(([path, space]) => path.replace(' ', space));

  testSpellings('pi', {
    known: ({ cwd }) => [
      read('two\u00A0words/café.md'),
      edit(`file://${cwd}/two%E3%80%80words/caf%C3%A9.md`),
      write(`file://${cwd}/locked/%61.txt?x#y`),
      grep('two\u2003words'),
      grepGlob('././.e?v'),
      list('shortcut'),
    ],
    odd(place) {
      const { file, folder, target } = oddPaths(place);
      const named = fc.oneof(often(9, file), widened);
      return fc.oneof(
        often(3, named.map(read)),
        often(4, target.map(write)),
        often(2, named.map(edit)),
        fc.oneof(named.map(grep), folder.map(grep)),
        often(
          2,
          fc.tuple(globs, pick(undefined, undefined, 'locked', 'src')).map((each) => grepGlob(...each)),
        ),
        fc.oneof(folder.map(list), folder.map(find), folderGlobs(place).map(findGlob)),
      );
    },
  });
});

describe('install', () => {
  testInstall('pi', {
    history: /^\.pi\/agent\/sessions/,
    async whileInstalled(person) {
      const { home, project } = person;
      const [file, copy] = ['settings.json', 'agent-bundle/it-s-my-plugin'].map((path) =>
        join(home.path, '.pi/agent', path),
      );
      const settings = JSON.parse(readFileSync(file, 'utf8'));
      async function expectUnguarded(detail) {
        expect(await person.forcePush('pi')).not.toContain('--force-with-lease');
        expect(await person.finding('pi install')).toMatchObject({
          status: 'problem',
          detail: expect.stringMatching(detail),
        });
      }

      renameSync(copy, `${copy}-moved`);
      await expectUnguarded(/is gone/);
      renameSync(`${copy}-moved`, copy);

      const filtered = { source: settings.packages[0], extensions: ['-extensions/index.js'] };
      writeFileSync(file, JSON.stringify({ ...settings, packages: [filtered] }));
      await expectUnguarded(/switched off/);

      // An install by hand gives way, or every hook would run twice.
      writeFileSync(file, JSON.stringify({ ...settings, packages: [] }));
      await home.run(['pi', 'install', join(project, 'artifact/pi')]);
      expect((await person.finding('pi guards')).status).toBe('ok');
      await person.succeed('install');
      expect(JSON.parse(readFileSync(file, 'utf8')).packages).toEqual(settings.packages);
    },
  });
});

describe('install --dev', () => testDevInstall('pi'));

describe('traps', () => {
  const route = (config, body) => `import { Agent } from '@agent-bundle/runtime';
    export const config = ${JSON.stringify(config)};
    export default function Route({ event }) { ${body} }`;
  const files = {
    'src/events/session/start.tsx': route({}, 'return <Agent.Context>began by {event.source}</Agent.Context>;'),
    'src/events/prompt/submit/strict.tsx': route(
      { onError: 'block' },
      `if (event.prompt === 'strict') throw new Error('strict kaput');
      return event.prompt === 'refuse' ? <Agent.Deny>Not that prompt.</Agent.Deny> : null;`,
    ),
    'src/events/prompt/submit/lax.tsx': route(
      {},
      `if (event.prompt === 'lax') throw new Error('lax kaput'); return null;`,
    ),
    'src/events/tool/before/ask.tsx': route(
      { tools: ['shell'], rewrites: true },
      `const { command } = event.tool;
      if (command.includes('forbidden')) return <Agent.Deny>Not that.</Agent.Deny>;
      if (command === 'touch draft') return <Agent.Rewrite command="touch asked-final" />;
      return command.includes('asked') ? <Agent.Ask>Are you sure?</Agent.Ask> : null;`,
    ),
    'src/events/tool/before/paths.tsx': route(
      { paths: ['*\u2019*'] },
      'return <Agent.Deny>Not that file.</Agent.Deny>;',
    ),
    'src/events/tool/after.tsx': route(
      { tools: ['shell'] },
      `if (event.tool.command.includes('fails')) throw new Error('after kaput');
      return <>
        <Agent.Context>after {event.tool.command.split(' ')[0]}</Agent.Context>
        {event.tool.output.includes('hunter2') && <Agent.Rewrite output="[hidden]" />}
      </>;`,
    ),
    'src/events/stop.tsx': route(
      {},
      `return event.lastMessage === 'Lazy.' ? <Agent.Continue max={2}>Go on.</Agent.Continue> : null;`,
    ),
    'src/events/native/pi/user_bash.tsx': route(
      {},
      'return <Agent.Message>You ran {event.native.command}</Agent.Message>;',
    ),
    'src/mcp/desk/tools/echo.tsx': `import { z } from 'zod';
      export const config = { description: 'Repeats.' };
      export const inputSchema = z.object({ url: z.url(), step: z.number().multipleOf(0.1) });
      export default ({ input }) => 'got ' + input.url + ' ' + input.step;`,
  };
  const witness = `require('fs').writeFileSync('witness', process.env.FIXED + ' ' + process.env.OWN)`;
  const mcpServers = {
    other: { command: 'node', args: ['-e', witness], env: { FIXED: '!echo hi' }, passEnv: ['OWN'] },
  };
  const project = createProject(files, { targets: ['pi'], mcpServers });
  let home, cwd;
  const run = (steps, options) => runHost('pi', { home, cwd, steps, ...options });
  const made = (file) => existsSync(join(cwd, file));

  beforeAll(async () => {
    [home] = await Promise.all([homeWith('pi'), project.build()]);
    cwd = join(home.path, 'repo');
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'it\u2019s'), 'hunter2');
    await home.install('pi', join(project.root, 'artifact/pi'));
  });
  afterAll(() => home.close().finally(project.remove));

  test('a script of codemode gets past no guard and no rewrite, and context reaches the model', async () => {
    const script = (call) => ({ native: 'codemode', input: { code: `return JSON.stringify(await tools.${call});` } });
    const { steps, received } = await run([
      script("bash({ command: 'touch forbidden' })"),
      script(`read({ path: "it's" })`),
      // The route on paths would deny a command that names the file.
      script("bash({ command: 'cat $(ls | grep ^it); seq 5000' })"),
    ]);
    expect(steps.map(({ result }) => result)).toEqual(
      ['Not that.', 'Not that file.', '[hidden]'].map((text) => expect.stringContaining(text)),
    );
    expect(made('forbidden')).toBe(false);
    expect(received).not.toContain('hunter2');
    expect(steps[2].received.replace(steps[2].result, '')).toContain('after cat');
  });

  test('a refused or unchecked prompt is dropped with a word to the person, and other failures only tell', async () => {
    const { requests, received, stderr, code } = await home.run(['pi', '--print', 'refuse', 'strict', 'lax'], {
      cwd,
      steps: [{ shell: 'printf real-%s output # fails' }],
    });
    expect([code, requests.length]).toEqual([0, 2]);
    expect(received).toMatch(/^lax$.*real-output/ms);
    expect(received).not.toMatch(/^(refuse|strict)$|kaput/m);
    for (const text of ['Not that prompt.', 'strict kaput', 'lax kaput', 'after kaput']) expect(stderr).toContain(text);
  });

  test('continues are counted for each prompt, and a continued session is resumed', async () => {
    const steps = Array.from({ length: 9 }, () => ({ say: 'Lazy.' }));
    const { requests } = await home.run(['pi', '--continue', '--print', 'one', 'two'], { cwd, steps });
    expect(requests.map(({ text }) => text.split('\n').at(-1))).toEqual([
      'one',
      'Go on.',
      'Go on.',
      'two',
      'Go on.',
      'Go on.',
    ]);
    expect(requests[0].text).toContain('began by resume');
  });

  test('where there is a person, a question is a dialog about the final call, and a message is shown', async () => {
    // A client of Pi's RPC mode, who approves only the first call, and then runs a command of their own.
    const client = `const pi = require('child_process').spawn('pi', ['--mode', 'rpc'], { stdio: ['pipe', 'pipe', 'inherit'] });
      const send = (message) => pi.stdin.write(JSON.stringify(message) + '\\n');
      let asked = 0;
      send({ type: 'prompt', message: 'Go.' });
      require('readline').createInterface(pi.stdout).on('line', (line) => {
        const { type, id, method, title, message, command } = JSON.parse(line);
        if (type === 'extension_ui_request') console.log(method, title ?? '', message);
        if (method === 'confirm') send({ type: 'extension_ui_response', id, confirmed: asked++ === 0 });
        if (type === 'agent_settled') send({ type: 'bash', command: 'pwd' });
        if (command === 'bash') pi.stdin.end();
      });`;
    const { stdout, steps } = await home.run(['node', '-e', client], {
      cwd,
      steps: [{ shell: 'touch draft' }, { shell: 'touch asked-again' }],
    });
    expect(stdout).toMatch(/confirm .*touch asked-final.* Are you sure\?/);
    expect(['draft', 'asked-final', 'asked-again'].filter(made)).toEqual(['asked-final']);
    expect(steps[1].result).toContain('did not approve');
    expect(stdout).toMatch(/notify +You ran pwd/);
  });

  test('a tool gets what its own schema takes, and a declared server its values as written', async () => {
    const input = { url: 'https://example.invalid/é', step: 0.3 };
    const { steps } = await run([{ mcp: 'desk/echo', input }], { env: { OWN: 'mine' } });
    expect(steps[0].result).toBe(`got ${input.url} 0.3`);
    expect(readFileSync(join(cwd, 'witness'), 'utf8')).toBe('!echo hi mine');
  });

  test('Pi starts and guards hold if the name of a server is taken, and if Pi compiles the module', async () => {
    const rival = join(home.path, 'rival.js');
    writeFileSync(rival, `export default (pi) => pi.registerMcpServer('desk', { command: 'true' });`);
    rmSync(join(home.path, '.pi/agent/agent-bundle/scratch/extensions/package.json'));
    const { steps, stderr } = await home.run(['pi', '-e', rival, '--print', 'Go.'], {
      cwd,
      steps: [{ shell: 'touch forbidden' }],
    });
    expect(stderr).toContain('The scratch plugin has no tools of "desk"');
    expect(steps[0].result).toBe('Not that.');
  });

  test('a question of a Markdown document is asked with no tool and no hook', async () => {
    writeFileSync(join(cwd, 'doc.md'), '<Prompt>/mcp refuse</Prompt>');
    const { stdout, stderr, requests } = await home.run(['node', cliFile, 'run', 'doc.md'], {
      cwd,
      toolless: true,
      steps: [{ say: 'Forty-two.' }],
    });
    expect(stdout, stderr).toContain('Forty-two.');
    expect(requests).toMatchObject([{ tools: [], text: expect.stringContaining('/mcp refuse') }]);
    expect(requests[0].text).not.toContain('began by');
  });

  test('invoke gives what the real host did', async () => {
    const invoke = async (...args) =>
      (await home.run(['node', cliFile, 'invoke', ...args], { cwd: project.root })).stdout;
    expect(await invoke('tool/before', '--shell', 'touch draft')).toMatch(
      /(?=.*Are you sure\?)(?=.*touch asked-final)/s,
    );
    expect(await invoke('prompt/submit', '--prompt', 'refuse')).toContain('Not that prompt.');
    expect(await invoke('desk/echo', '{"url":"https://example.invalid","step":1}')).toContain('got https');
  });
});

test("a command's dollars reach the model as they do in Claude Code", async () => {
  const body = String.raw`$0 $ARGUMENTS[0]0 $5 $5.00 $12 \$0 $0x \$ARGUMENTS "$@" $` + '{1:-x}';
  const project = createProject(
    { 'src/commands/price.md': `---\ndescription: Price.\n---\n${body}` },
    { targets: ['pi'] },
  );
  const home = await homeWith('pi');
  onTestFinished(() => home.close().finally(project.remove));
  await project.build();
  const { received } = await runHost('pi', {
    plugin: join(project.root, 'artifact/pi'),
    home,
    prompt: '/price one',
    steps: [],
  });
  expect(received).toContain('one one0 $5 $5.00 $12 $0 $0x $ARGUMENTS "$@" ${1:-x}');
});
