// One commit, as git checks it out on different systems.
import { readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const skill = (name) => `---\nname: ${name}\ndescription: Helps.\n---\nDo it.\n`;
const project = createProject(
  {
    '.gitignore': 'node_modules\n.agent-bundle\n',
    '.gitattributes': '*.http eol=crlf\n',
    'src/events/tool/before.tsx': `/*! A licence
 * of two lines */
import { Agent } from '@agent-bundle/runtime';
import { shared } from '../../../lib/shared.cjs';
const Say = ({ text }) => text;
export default () => <Agent.Deny>{String.raw\`a\nb\`}<Say text="c\n  d" />{shared}{new URL('../../_note.txt', import.meta.url).protocol}</Agent.Deny>;\n`,
    'lib/shared.cjs': 'exports.shared = String.raw`e\nf`;\n',
    'src/_note.txt': 'a\nb\n',
    'src/events/stop.md': '<Parts.Note />\n',
    'src/components/Parts/Note.md': 'One\ntwo\n',
    'src/skills/help/SKILL.md': skill('help'),
    'src/skills/help/data.json': '{\n}\n',
    'src/skills/help/run.cmd': 'echo a\n',
    'assets/lf.txt': 'a\nb\n',
    'assets/latin-1.txt': Buffer.from('é\n', 'latin1'),
    'assets/crlf.csv': 'a,b\r\n',
    'assets/request.http': 'GET /\r\n',
  },
  { targets: ['claude', 'codex', 'qwen'] },
);
const sandbox = createSandbox();
const clone = join(sandbox.path, 'a clöne');
const read = (root, file) => readFileSync(join(root, file), 'latin1');

beforeAll(async () => {
  await project.build();
  for (const step of ['init', 'add .', 'commit --message=Start']) sandbox.git(step.split(' '), project.root);
  sandbox.git(['clone', '--config=core.autocrlf=true', project.root, clone]);
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'), 'junction');
});
afterAll(() => sandbox.close().finally(project.remove));

test('a checkout with CRLF line ends builds the artifact that was committed', async () => {
  for (const file of ['src/events/tool/before.tsx', 'assets/lf.txt', '.claude-plugin/marketplace.json']) {
    expect(read(clone, file)).toContain('\r\n');
  }
  expect(await project.cli('build', '--check', '--root', clone)).toMatchObject({ code: 0, stderr: '' });
  expect(read(clone, 'artifact/claude/assets/crlf.csv')).toBe('a,b\r\n');
  expect(read(clone, 'artifact/claude/assets/request.http')).toBe('GET /\r\n');
});

test('its artifact runs', async () => {
  const { decision } = await sandbox.plugin('claude', clone).fire(events.toolBefore({ shell: 'ls' }));
  expect(decision).toMatchObject({ kind: 'deny', reason: expect.stringContaining('a\nb') });
});

test('a new asset ships as git will store it, and a file may change the case of its name', async () => {
  writeFileSync(join(clone, 'assets/new.txt'), 'a\r\n');
  renameSync(join(clone, 'assets/lf.txt'), join(clone, 'assets/LF.txt'));
  expect(await project.cli('build', '--root', clone)).toMatchObject({ code: 0 });
  expect(read(clone, 'artifact/claude/assets/new.txt')).toBe('a\n');
  expect(read(clone, 'artifact/claude/assets/LF.txt')).toBe('a\nb\n');
});

// Only Linux can hold these files.
test.runIf(process.platform === 'linux')('a name that another system cannot check out is an error', async () => {
  const names = ['what?.txt', 'end./a', 'Docs/a', 'docs/b', 'caf\u00e9', 'cafe\u0301', 'fine/console.txt'];
  const odd = createProject({
    ...Object.fromEntries(names.map((name) => [`assets/${name}`, ''])),
    'src/skills/aux/SKILL.md': skill('aux'),
  });
  onTestFinished(odd.remove);
  const { diagnostics } = JSON.parse((await odd.cli('build', '--json')).stdout);
  expect(diagnostics.map(({ code, file, cause }) => `${code} ${file}: ${cause}`)).toEqual([
    expect.stringMatching(/^AB1307 assets\/: assets\/cafe\u0301 and assets\/caf\u00e9 differ only/),
    expect.stringMatching(/^AB1307 assets\/: assets\/Docs and assets\/docs differ only/),
    expect.stringMatching(/^AB1307 assets\/: .* assets\/end\., .* no dot or space/),
    expect.stringMatching(/^AB1307 assets\/: .* assets\/what\?\.txt, .* no "\?"/),
    expect.stringMatching(/^AB1307 src\/skills\/aux\/SKILL.md: .* "aux" for a device/),
  ]);
});
