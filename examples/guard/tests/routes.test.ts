import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@rstest/core';
import { events, hostNames, loadPlugin, type ToolUse } from 'agent-bundle/test';

test.each(hostNames)('on %s the guard judges a forced push as it will really run', async (host) => {
  const plugin = await loadPlugin({ host });
  const push = await plugin.fire(events.toolBefore({ shell: 'git push --force' }));
  expect(push).toMatchObject({ input: { command: 'git push --force-with-lease' }, decision: undefined, errors: [] });
  const both = await plugin.fire(events.toolBefore({ shell: 'git push --force && git reset --hard' }));
  expect(both).toMatchObject({ input: undefined, decision: { kind: 'deny' }, errors: [] });
});

test.each([
  ['claude', 'Monitor', { command: 'tail -f .env' }],
  ['gemini', 'read_file', { file_path: '%2Eenv' }],
  ['gemini', 'read_file', { file_path: '@.env' }],
  ['gemini', 'search_file_content', { pattern: '.', dir_path: '.env' }],
] as const)("%s's %s cannot read a secret with %j", async (host, native, input) => {
  const { decision } = await (await loadPlugin({ host })).fire(events.toolBefore({ native, input }));
  expect(decision).toEqual({ kind: 'deny', reason: expect.stringContaining('looks like a file of secrets') });
});

test('a search of a folder is stopped only if it would print a line of a secret', async () => {
  const plugin = await loadPlugin();
  for (const folder of ['src', 'config']) mkdirSync(join(plugin.cwd, folder));
  const files = {
    '.gitignore': '.env\n',
    '.env': 'API_TOKEN=abc\r\n',
    'config/secrets.yml': 'password: hunter2\n',
    'src/a.ts': 'API_TOKEN, password\n',
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(plugin.cwd, path), text);
  const judge = async (use: ToolUse, host: 'claude' | 'gemini' = 'claude') => {
    const { decision, errors } = await plugin.fire(events.toolBefore(use), { host });
    expect(errors).toEqual([]);
    expect(decision?.reason ?? '').not.toMatch(/abc|hunter2/);
    return /a line of \S+\/([^/,]+),/.exec(decision?.reason ?? '')?.[1] ?? decision?.reason ?? 'pass';
  };

  const commands = {
    'grep -r TOKEN .': '.env',
    'cd src && grep -rni token ..': '.env',
    "grep -R 'nothing\\|TOKEN'": '.env',
    "egrep -rh -e nothing -e '^API_[A-Z]+=' --include='.e*' .": '.env',
    'grep -rv password . --exclude-dir=config': '.env',
    'grep -r "$WORD" --exclude=*.yml': '.env',
    'grep -r password *': 'secrets.yml',
    'rg -uu TOKEN': '.env',
    'rg password': 'secrets.yml',
    'git grep --untracked password': 'secrets.yml',
    'grep -r token .': 'pass',
    "grep -r 'nothing|TOKEN' .": 'pass',
    "grep -rF 'API.TOKEN' .": 'pass',
    'grep -rl TOKEN .': 'pass',
    'grep -r TOKEN src': 'pass',
    'grep -r TOKEN . --exclude .env': 'pass',
    "grep -r TOKEN . --include='*.ts'": 'pass',
    'ps | rg password': 'pass',
    'rg --hidden TOKEN': 'pass',
    "rg password -g '!config/'": 'pass',
  };
  for (const [shell, expected] of Object.entries(commands)) expect(await judge({ shell }), shell).toBe(expected);

  const grep = (input: object) => judge({ native: 'Grep', input: { output_mode: 'content', ...input } });
  expect(await grep({ pattern: 'password' })).toBe('secrets.yml');
  expect(await grep({ pattern: 'TOKEN', glob: '*.{ts,js},.env' })).toBe('.env');
  expect(await grep({ pattern: 'TOKEN' })).toBe('pass');
  expect(await grep({ pattern: 'password', output_mode: 'count' })).toBe('pass');
  expect(await judge({ native: 'grep_search', input: { pattern: 'PASSWORD' } }, 'gemini')).toBe('secrets.yml');
});
