import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from '@rstest/core';
import fc from 'fast-check';
import { call, folderGlobs, globs, oddPaths, often, pick } from '../hosts/spellings/paths.ts';
import { testDevInstall } from '../hosts/suites/dev-install.ts';
import { testInstall } from '../hosts/suites/install.ts';
import { testMatrix } from '../hosts/suites/matrix.ts';
import { testSpellings } from '../hosts/suites/spellings.ts';
import { testWholePlugin } from '../hosts/suites/whole-plugin.ts';

function write(folder, path, contents) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), typeof contents === 'string' ? contents : JSON.stringify(contents));
}

describe('matrix', () => {
  // Qwen Code raises PermissionRequest only where someone could answer, such as a program on its input.
  let approvals;
  async function askForApprovals({ home, plugin }) {
    const cwd = join(home.path, 'asking');
    mkdirSync(cwd);
    await home.install('qwen', plugin);
    const formats = ['--input-format=stream-json', '--output-format=stream-json'];
    const { steps } = await home.run(['qwen', '--approval-mode=default', ...formats, '--prompt=Go.'], {
      cwd,
      env: { PROBE_LOG: `${cwd}.log` },
      steps: ['permission-allow', 'permission-deny'].map((file) => ({ write: file, content: 'x\n' })),
    });
    return { steps, made: readdirSync(cwd) };
  }
  const approved = () => (approvals ??= askForApprovals(subject));

  const subject = testMatrix('qwen', {
    outOfReach:
      'SessionEnd Notification PermissionRequest SessionDelete PermissionDenied StopFailure TodoCreated TodoCompleted',
    otherTools: 'get_goal list_agents skill tool_call tool_search update_goal',
    sessions: { work: (usual) => ({ ...usual, prompt: '/greet' }) },
    prepare(cwd) {
      write(cwd, '.qwen/commands/greet.md', 'Go.');
      write(cwd, 'QWEN.md', 'Be brief.');
    },
    effects: {
      'permission/request allow': ['work', async () => expect((await approved()).made).toEqual(['permission-allow'])],
      'permission/request deny': [
        'work',
        async () => expect((await approved()).steps[1].result).toContain('denied by permission/request'),
      ],
      'native/qwen/PostToolBatch context': [
        'work',
        ({ step }) => expect(step('plain').received).toContain('context of native/qwen/PostToolBatch'),
      ],
      'native/qwen/UserPromptExpansion context': [
        'work',
        ({ run }) => expect(run.opening).toContain('context of native/qwen/UserPromptExpansion'),
      ],
    },
  });
});

describe('whole plugin', () => testWholePlugin('qwen', { subagents: 'known', command: '/greet Ada', agent: 'reader' }));

describe('spellings', () => {
  const read = (file_path) => call('read_file', { file_path });
  // It changes only a file that it has read.
  const change = (native, input) => (file_path) => ({
    steps: [...read(file_path).steps, { native, input: { file_path, ...input } }],
  });
  const overwrite = change('write_file', { content: 'new\n' });
  const grep = (path) => call('grep_search', { pattern: 'secret', path }, { covers: 'folders' });
  const grepGlob = (glob, path) => call('grep_search', { pattern: 'secret', glob, path }, { covers: 'picked' });
  const list = (path) => call('glob', { pattern: '**/*', path }, { lists: true, covers: 'folders' });
  const listGlob = (pattern) => call('glob', { pattern }, { lists: true, covers: 'picked' });

  testSpellings('qwen', {
    prepare: (cwd) => write(cwd, '.qwen/settings.json', { context: { includeDirectories: ['../extra'] } }),
    known: ({ cwd }) => [
      ...[` ${cwd}/.env\n`, `${cwd}/two\\ words/café.md`].map(read),
      overwrite(`${cwd}/two\\ words/a\\(1\\).md `),
      ...['.env ', 'two\\ words', undefined].map(grep),
      grepGlob('other.*'),
      ...['.ENV', 'LOCKED/*', '../extra/locked/*', '**/shortcut/*'].map(listGlob),
    ],
    odd(place) {
      const { file, folder, target } = oddPaths(place);
      // Most of its tools refuse a relative path.
      const rooted = (paths) => paths.map((path) => (path.includes(place.cwd) ? path : `${place.cwd}/${path}`));
      return fc.oneof(
        often(2, rooted(file).map(read)),
        often(2, rooted(target).map(overwrite)),
        rooted(file).map(change('edit', { old_string: 'old', new_string: 'new' })),
        often(2, file.map(grep)),
        often(
          2,
          fc.tuple(globs, pick(undefined, undefined, 'locked', 'src')).map((each) => grepGlob(...each)),
        ),
        fc.oneof(folder.map(grep), folder.map(list)),
        folderGlobs(place).map(listGlob),
      );
    },
  });
});

describe('install', () =>
  testInstall('qwen', { history: /^\.qwen\/(projects|tmp|debug|extension-store\/state\.previous)/ }));

describe('install --dev', () => testDevInstall('qwen'));
