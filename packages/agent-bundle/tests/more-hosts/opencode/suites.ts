import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from '@rstest/core';
import fc from 'fast-check';
import { call, folderGlobs, globs, oddPaths, often, patchSections } from '../../hosts/spellings/paths.ts';
import { testDevInstall } from '../../hosts/suites/dev-install.ts';
import { testInstall } from '../../hosts/suites/install.ts';
import { testMatrix } from '../../hosts/suites/matrix.ts';
import { testSideBySide } from '../../hosts/suites/side-by-side.ts';
import { testSpellings } from '../../hosts/suites/spellings.ts';
import { testWholePlugin } from '../../hosts/suites/whole-plugin.ts';
import { testTraps } from './traps.ts';

/** OpenCode offers a patch tool only to some models. */
const patchingModel = { OPENCODE_CONFIG_CONTENT: '{"model":"scripted/gpt-5"}' };

// OpenCode would add the schema by itself.
const ownConfig =
  '{\n  "$schema": "https://opencode.ai/config.json",\n  // Mine.\n  "username": "Ada", /* and this */\n}\n';

/** The shared suites, which both versions pass with the same artifact. */
export function testVersion(host, { version, matrix, command }) {
  describe('matrix', () => {
    const subject = testMatrix(host, {
      ...matrix,
      effects: {
        // "opencode run" fails when a prompt is refused, which `runHost` takes for an error.
        'prompt/submit deny': [
          'work',
          async () => {
            const { home } = subject;
            const [log, args] = [join(home.path, 'refusal.log'), host.driver.cli.session({ prompt: 'prompt-deny' })];
            const { code, requests, stderr } = await home.run(['opencode', ...args], { env: { PROBE_LOG: log } });
            expect(readFileSync(log, 'utf8')).toContain('"subject":"prompt-deny"');
            expect([code, requests]).toEqual([1, []]);
            if (version === 1) expect(stderr).toContain('denied by prompt/submit');
          },
        ],
      },
    });
  });

  describe('a whole plugin', () => testWholePlugin(host, { subagents: 'known', agent: 'reader', command }));

  describe('side by side', () => testSideBySide(host));

  const key = version === 1 ? 'filePath' : 'path';
  const read = (path) => call('read', { [key]: path });
  const write = (path) => call('write', { [key]: path, content: 'new\n' });
  const edit = (path) => call('edit', { [key]: path, oldString: 'old', newString: 'new' });
  const grep = (path) => call('grep', { pattern: 'secret', path }, { covers: 'folders' });
  const grepGlob = (include) => call('grep', { pattern: 'secret', include }, { covers: 'picked' });
  const list = (path) => call('glob', { pattern: '*', path }, { lists: true, covers: 'folders' });
  const listGlob = (pattern) => call('glob', { pattern }, { lists: true, covers: 'picked' });
  const patch = (lines) =>
    call(version === 1 ? 'apply_patch' : 'patch', {
      patchText: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n'),
    });

  describe('spellings', () => {
    testSpellings(host, {
      known: () => [
        read('alias'),
        write('shortcut/../new.ts'),
        grepGlob('.e?v'),
        listGlob('locked/*'),
        ...(version === 1
          ? [grep('locked/a.txt'), grep('locked/none')]
          : [read('two\u00A0words/../two words/cafe\u0301.md'), read('~/world/a/b/c/repo/.env')]),
      ],
      odd(place) {
        const { file, folder, target } = oddPaths(place);
        const searches = [file.map(grep), folder.map(grep), globs.map(grepGlob)];
        const listings = fc.oneof(folder.map(list), folderGlobs(place).map(listGlob));
        return fc.oneof(often(2, file.map(read)), often(3, target.map(write)), file.map(edit), ...searches, listings);
      },
    });
  });

  describe('spellings in a patch', () => {
    testSpellings(host, {
      env: patchingModel,
      known: () => [patch(['*** Add File: \uFEFF.env ', '+new']), patch(['*** Delete File: locked/a.txt\u00A0'])],
      odd(place) {
        const section = patchSections(place);
        return fc
          .oneof(
            often(3, section),
            fc.tuple(section, section).map((both) => both.flat()),
          )
          .map(patch);
      },
    });
  });

  describe('its own traps', () => testTraps(host, version));

  describe('install', () => {
    const configOf = ({ home }) => join(home.path, '.config/opencode/opencode.jsonc');
    testInstall(host, {
      history: /^\.local\/(share|state)\/opencode|^\.cache|^\.bun/,
      // The journey installs once more after this.
      trust: (person) => writeFileSync(configOf(person), ownConfig),
      async whileInstalled(person) {
        expect(readFileSync(configOf(person), 'utf8')).toBe(ownConfig);
        const folder = join(person.home.path, '.config/opencode');
        rmSync(join(folder, 'agent-bundle'), { recursive: true });
        expect(await person.forcePush(host)).toContain('could not be checked');
        expect((await person.finding('opencode install')).detail).toContain('which is gone');
        await person.succeed('install');
        rmSync(join(folder, 'plugins'), { recursive: true });
        expect((await person.finding('opencode install')).detail).toContain('nothing is guarded');
      },
    });
  });

  describe('install --dev', () => testDevInstall(host));
}
