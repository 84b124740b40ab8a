import { describe } from '@rstest/core';
import fc from 'fast-check';
import { call, folderGlobs, globs, oddPaths, often, pick } from '../hosts/spellings/paths.ts';
import { testDevInstall } from '../hosts/suites/dev-install.ts';
import { testInstall } from '../hosts/suites/install.ts';
import { testMatrix } from '../hosts/suites/matrix.ts';
import { testSpellings } from '../hosts/suites/spellings.ts';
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

describe('install', () => testInstall('pi', { history: /^\.pi\/agent\/sessions/ }));

describe('install --dev', () => testDevInstall('pi'));
