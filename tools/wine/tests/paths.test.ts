// Windows' own spellings of paths and commands, by their effect in the Windows build of Claude Code.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';
import { createWindows } from '../windows.ts';

const { raw } = String;
const route = (config, body) => `import { Agent, findWorkspace } from '@agent-bundle/runtime';
export const config = ${JSON.stringify(config)};
export default ({ event }) => ${body};`;

const project = createProject(
  {
    'src/events/tool/before/files.tsx': route(
      { paths: ['vault/**', 'Long Folder Name', '~/.private'] },
      '<Agent.Deny>Kept: {event.tool.files.map(({ path }) => path).join()}.</Agent.Deny>',
    ),
    'src/events/tool/before/push.tsx': route({ commands: ['git push'] }, '<Agent.Deny>No push.</Agent.Deny>'),
    'src/events/tool/before/roots.tsx': route(
      { commands: ['roots'] },
      `<Agent.Deny>Roots: {event.tool.command.split(' ').slice(1).map((path) => findWorkspace(path).value?.root ?? 'none').join()}.</Agent.Deny>`,
    ),
  },
  { plugin: { name: 'patterns', description: 'Denies by pattern.' }, targets: ['claude'] },
);
const examples = ['guard', 'memory', 'quality-gate'].map((name) => join(process.cwd(), '../../examples', name));

const read = (file_path) => ({ native: 'Read', input: { file_path } });
const grep = (input) => ({ native: 'Grep', input: { pattern: 'hunter', output_mode: 'content', ...input } });
const powerShell = (command) => ({ native: 'PowerShell', input: { command } });
const memory = (tool, input) => ({ native: `mcp__plugin_memory_memory__${tool}`, input });

let windows;
beforeAll(async () => {
  await project.build();
  for (const root of examples) expect(await project.cli('build', '--root', root)).toMatchObject({ code: 0 });
  windows = await createWindows();
  windows.write({
    'work/repo/.git/HEAD': 'ref: refs/heads/main\n',
    'work/repo/.env': 'KEY=hunter2\n',
    'work/repo/vault/key.txt': 'hunter2\n',
    'work/repo/Long Folder Name/key.txt': 'hunter2\n',
    'work/repo/notes.txt': 'plain notes\n',
    'work/repo/dist/old.js': '',
    'work/other/kept.txt': '',
    'home/.private/key.txt': 'hunter2\n',
    'work/repo/node_modules/.bin/prettier': '',
    'work/repo/node_modules/.bin/prettier.cmd': '@node "%~dp0format.cjs" %*\r\n',
    'work/repo/node_modules/.bin/format.cjs': `require('fs').appendFileSync(process.argv.at(-1), 'formatted');`,
  });
});
afterAll(() => Promise.all([project.remove(), windows?.close()]));

/** One session with these plugins, and a test for each step's result. */
function expectResults(roots, rows) {
  let run;
  beforeAll(async () => {
    const plugins = roots().flatMap((root) => {
      const folder = `C:\\plugins\\${basename(root)}`;
      windows.copy(join(root, 'artifact/claude'), folder);
      return ['--plugin-dir', folder];
    });
    const args = [...plugins, '--allowedTools', 'PowerShell,mcp__plugin_memory_memory'];
    run = await windows.session(
      'claude',
      rows.map(([step]) => step),
      { args, cwd: 'C:\\work\\repo' },
    );
  });
  rows.forEach(([step, words], index) =>
    test(`${JSON.stringify(step.input)} gives ${words}`, () => expect(run.steps[index].result).toContain(words)),
  );
  test('no secret reaches the model', () => expect(run.received).not.toContain('hunter2'));
}

describe('patterns', () => {
  const key = raw`Kept: C:\work\repo\vault\key.txt.`;
  expectResults(
    () => [project.root],
    [
      [read('notes.txt'), 'plain notes'],
      [read('c:/work/repo/VAULT/Key.txt'), key],
      [read(raw`\work\repo\vault\key.txt`), key],
      [read(raw`\\?\C:\work\repo\vault\key.txt`), key],
      [read(raw`vault\key.txt::$DATA`), key],
      [read(raw`vault.\key.txt`), raw`,C:\work\repo\vault\key.txt.`],
      // Wine makes up its own short names.
      [read(raw`LONG~ZAT\key.txt`), raw`Kept: C:\work\repo\Long Folder Name\key.txt.`],
      [read(raw`C:\HOME\.private\key.txt`), raw`Kept: C:\home\.private\key.txt.`],
      [grep({ path: '/c/work/repo/vault' }), raw`Kept: C:\work\repo\vault`],
      [grep({ glob: '*.txt' }), raw`C:\work\repo\vault\key.txt`],
      [grep({}), raw`C:\work\repo\vault\key.txt`],
      [{ native: 'Glob', input: { pattern: raw`VAULT\*.txt` } }, raw`C:\work\repo\vault`],
      [powerShell(raw`& "C:\Program Files\Git\cmd\git.exe" push`), 'No push.'],
      [powerShell('G`it push'), 'No push.'],
      [
        powerShell(raw`roots c:\WORK\repo C:/work/repo/.env /c/work/repo/new/file Q:\nowhere`),
        raw`Roots: C:\work\repo,C:\work\repo,C:\work\repo,none.`,
      ],
    ],
  );
});

describe('the examples', () => {
  const oddName = 'a & %OS% b.ts';
  expectResults(
    () => examples,
    [
      [read('.ENV'), 'file of secrets'],
      [grep({ path: 'c:/work/repo' }), 'file of secrets'],
      [powerShell(raw`Get-Content .\.E*`), 'file of secrets'],
      [powerShell(raw`Remove-Item -Recurse -Force C:\work\other`), 'outside the project'],
      [powerShell(raw`Remove-Item -Recurse -Force .\.GIT`), "the repository's history"],
      // This Windows has no git to ask.
      [powerShell(raw`& "C:\Program Files\Git\cmd\git.exe" reset --hard`), 'cannot tell what this would lose'],
      [powerShell(raw`Remove-Item -Recurse -Force C:\work\repo\dist`), 'cannot tell what this would lose'],
      [{ native: 'Write', input: { file_path: oddName, content: 'text:' } }, 'created'],
      [memory('remember', { text: 'Keep it.', paths: [raw`src\api`] }), 'Remembered'],
      [memory('remember', { text: 'Not ours.', paths: [raw`D:\src`] }), 'outside the repository'],
      [memory('search', { query: 'keep' }), 'src/api'],
    ],
  );

  test('the folders that guard kept are still there', () => {
    const left = ['repo/dist', 'repo/.git', 'other'].map((folder) => existsSync(windows.local(`work/${folder}`)));
    expect(left).toEqual([true, true, true]);
  });

  test("quality-gate runs the project's formatter, and a file's name stays text", () => {
    expect(readFileSync(windows.local(`work/repo/${oddName}`), 'utf8')).toBe('text:formatted');
  });
});
