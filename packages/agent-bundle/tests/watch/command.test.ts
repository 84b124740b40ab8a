import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { concerns } from '../../src/watch/view/names.ts';
import { createEmulator } from './emulator.mjs';
import { by, entry, jsonLines } from './entries.mjs';

const guard = (reason) => ({
  'src/events/tool/before.tsx': `import { Agent } from '@agent-bundle/runtime';
    export default () => <Agent.Deny>${reason}</Agent.Deny>;`,
});
const story = [
  entry('tool', 'ls\nls -l', { id: 'call' }),
  entry('prompt', 'Ring \u0007\u009b', by('codex:two')),
  entry('tool', 'ls\nls -l', { id: 'call', revision: 2, state: 'done' }),
];
const project = createProject({
  ...guard('First build.'),
  story: jsonLines(story),
  saved: `\uFEFF${jsonLines([...story, story[0]])}\n`.replaceAll('\n', '\r\n'),
  cut: jsonLines(story).slice(0, -9),
  foreign: jsonLines([{ ...story[0], text: 7 }]),
  endless: 'x'.repeat(1_000_000),
});
const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));
afterAll(() => project.remove());

function onTerminal(args, env = {}) {
  const [preload, cli] = ['as-terminal.mjs', '../../bin/agent-bundle.js'].map((file) =>
    join(import.meta.dirname, file),
  );
  const child = spawn(process.execPath, ['--import', preload, cli, 'watch', ...args], { cwd: project.root, env });
  children.push(child);
  const emulator = createEmulator({ columns: 80, rows: 24 });
  let stderr = '';
  child.stdout.on('data', emulator.write);
  child.stderr.on('data', (text) => (stderr += text));
  return {
    child,
    shows: (text) => expect.poll(() => emulator.screen().join('\n'), { timeout: 60_000 }).toMatch(text),
    ended: once(child, 'close').then(async ([code, signal]) => {
      await emulator.write('');
      return { code, signal, stderr, isRestored: emulator.isRestored() };
    }),
  };
}

test('it waits for a worker, follows a restart and a rebuild, and records what it saw for its owner', async () => {
  const sandbox = createSandbox();
  const fire = (host, shell) => sandbox.plugin(host, project.root).fire(events.toolBefore({ shell }));
  try {
    const { child, shows, ended } = onTerminal(['--record', 'live'], sandbox.env);
    await shows(/^scratch {2}waiting for a worker/);
    await project.build();
    await fire('claude', 'one');
    await shows(/live, build[^]*claude:session-1[^]*│ one\n.*Denied · First build/);

    rmSync(join(sandbox.workers()[0].folder, 'endpoint'));
    child.kill('SIGSTOP');
    expect(await fire('codex', 'two')).toMatchObject({ decision: { kind: 'deny' } });
    child.kill('SIGCONT');
    await shows(/│ one[^]*codex:session-1.*\n.*│ two/);

    project.write(guard('Second build.'));
    await project.build();
    await fire('claude', 'three');
    await shows(/│ three\n.*Second build/);
    child.stdin.write('q');
    expect(await ended).toEqual({ code: 0, signal: null, stderr: '[raw][cooked]', isRestored: true });
  } finally {
    await sandbox.close();
  }
  expect(statSync(join(project.root, 'live')).mode & 0o777).toBe(0o600);
  const { stdout } = await project.cli('watch', '--from', 'live');
  expect(stdout.match(/│ .*/g)).toEqual(['│ one', '│ two', '│ three']);
});

test.each([
  ['a signal', (child) => child.kill('SIGTERM'), { signal: 'SIGTERM', stderr: '[raw][cooked]' }],
  ['a crash', (child) => child.stdin.write('!'), { code: 1, stderr: expect.stringMatching(/\[cooked\][^]*kaput/) }],
])('the terminal is restored after %s', async (_, end, outcome) => {
  const { child, shows, ended } = onTerminal(['--from', 'story']);
  await shows('Bash done');
  end(child);
  expect(await ended).toMatchObject({ ...outcome, isRestored: true });
});

test('a recording that was cut short stays in view, and the error follows', async () => {
  const { child, shows, ended } = onTerminal(['--from', 'cut']);
  await shows(/stopped: cut:3[^]*Bash running/);
  child.stdin.write('q');
  expect(await ended).toMatchObject({ code: 1, isRestored: true, stderr: expect.stringContaining('cut:3 is not') });
});

describe.concurrent('in a pipe', () => {
  test('each revision is plain lines, once, even from a file with a byte-order mark and CRLF', async () => {
    const { stdout } = await project.cli('watch', '--from', 'saved');
    expect(stdout.replace(/^[\d:]{8} /gm, '').split('\n')).toEqual([
      ...['Bash running', '│ ls', '│ ls -l'].map((line) => `claude:one tool ${line}`),
      ...['Prompt', 'Ring \\x07\\x9b'].map((line) => `codex:two prompt ${line}`),
      ...['Bash done', '│ ls', '│ ls -l'].map((line) => `claude:one tool ${line}`),
      '',
    ]);
  });

  test('--json and --record hold what --actor lets through, with no raw control', async () => {
    const { stdout } = await project.cli('watch', '--from', 'story', '--json', '--actor', 'codex', '--record', 'codex');
    expect(JSON.parse(stdout)).toEqual(story[1]);
    expect(stdout.trimEnd()).not.toMatch(/\p{Cc}/u);
    expect(readFileSync(join(project.root, 'codex'), 'utf8')).toBe(stdout);
  });

  test.each([
    [['--from', 'story', '--record', 'story'], 'story exists, and was left alone'],
    [['--from', 'absent', '--record', 'never'], 'absent'],
    [['--from', 'foreign'], 'foreign:1 is not an entry of a recording. "text"'],
    [['--from', 'endless'], 'over the limit of 100,000 characters'],
  ])('%j is refused, and no file changes', async (args, cause) => {
    expect(await project.cli('watch', ...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
    expect(readFileSync(join(project.root, 'story'), 'utf8')).toBe(jsonLines(story));
    expect(existsSync(join(project.root, 'never'))).toBe(false);
  });
});

test.each([
  ['claude', true],
  ['claude:0b0c50cc-693a78', true],
  ['claude:693a78', true],
  ['claude:kid', true],
  ['codex:two', true],
  ['claude:0b0c50cc', false],
  ['gemini', false],
])("--actor %s lets a subagent's notice through: %s", (name, isShown) => {
  expect(concerns(entry('notice', 'Hello.', by('claude:0b0c50cc-693a78:kid')), name)).toBe(isShown);
});
