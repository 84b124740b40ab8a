import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@rstest/core';
import fc from 'fast-check';
import { claude, codex, gemini, oddCalls, wrappedCommands } from './spellings/generate.ts';
import { count, seed, testSpellings, timeout } from './suites/spellings.ts';

/** Each of these does reach a file. */
const knownCalls = ({ cwd }) => ({
  claude: [claude.grep('.env '), claude.grep(' .env'), claude.grepGlob('.e?v'), claude.listGlob(`${cwd}/locked/*`)],
  codex: [
    ...['.env\u0085', '.e\tnv', '\t.env', '.e\rnv', 'locked/.\t./x'].map((path) =>
      codex.patch(`*** Add File: ${path}`, '+new'),
    ),
    codex.patch('\u0085*** Delete File: loc\tked/a.txt'),
  ],
  gemini: [
    ...['ocked/a.txt', 'other.txt'].map(gemini.replace),
    ...['@\\locked/a.txt', 'locked%252Fb.txt'].map(gemini.write),
    gemini.read('@\\locked/a.txt'),
    gemini.grepGlob('*.txt'),
    ...['**/shortcut/*', 'out*/locked/*'].map(gemini.listGlob),
  ],
});

const callsOf = (host) => ({ known: (place) => knownCalls(place)[host], odd: (place) => oddCalls(host, place) });

describe('in the real claude', () => void testSpellings('claude', callsOf('claude')));

describe('in the real codex', () => void testSpellings('codex', { ...callsOf('codex'), byAccessTime: true }));

describe('in the real gemini', () => {
  const { play, run } = testSpellings('gemini', {
    ...callsOf('gemini'),
    // It then searches the project with git, and the other folder with grep.
    prepare(cwd) {
      mkdirSync(join(cwd, '.gemini'));
      const settings = { context: { includeDirectories: [join(cwd, '../extra')] } };
      writeFileSync(join(cwd, '.gemini/settings.json'), JSON.stringify(settings));
    },
  });

  test(
    'tool.command prints what the host printed',
    async () => {
      const commands = [
        'bash -c printf =%s= a',
        'powershell -Command "printf =%s= a"',
        ...fc.sample(wrappedCommands, { seed, numRuns: Math.ceil(count / 4) }),
      ];
      const played = await play(commands.map((shell) => ({ steps: [{ shell }] })));
      const printed = (text) => text.match(/=[^\n]*=/g)?.filter((line) => !line.includes('%s')) ?? [];
      // The host's own policy refuses some commands after the hook.
      const judged = played.filter(({ tools, result }) => tools.length > 0 && !result.includes('denied by policy'));
      for (const { steps, tools, result } of judged) {
        const { stdout } = await run(['bash', '-c', tools[0].command]);
        expect(printed(stdout), `${steps[0].shell}\n${result}`).toEqual(printed(result));
      }
      for (const { tools, result } of played) if (tools.length === 0) expect(printed(result)).toEqual([]);
      const printing = judged.filter(({ result }) => printed(result).length > 0).length;
      console.log(
        `gemini, seed ${seed}: ${played.length} commands, ${printing} printed, ${played.length - judged.length} refused`,
      );
      expect(played.slice(0, 2).map(({ result }) => printed(result))).toEqual([['=a='], ['=a=']]);
    },
    timeout,
  );
});
