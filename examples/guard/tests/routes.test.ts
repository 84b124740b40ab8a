import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@rstest/core';
import { events, hostNames, loadPlugin, type ToolUse } from 'agent-bundle/test';

test.each(hostNames)('on %s a forced push is denied, and one with a lease is left alone', async (host) => {
  const plugin = await loadPlugin({ host });
  const forced = await plugin.fire(events.toolBefore({ shell: 'git push --force' }));
  expect(forced).toMatchObject({ input: undefined, decision: { kind: 'deny' }, errors: [] });
  const leased = await plugin.fire(events.toolBefore({ shell: 'git push --force-with-lease' }));
  expect(leased).toMatchObject({ input: undefined, decision: undefined, errors: [] });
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

const SET_UP = `
  commit() { git add -A && git -c user.name=t -c user.email=t@example.com commit -m "$1"; }
  git init && mkdir -p src app/config && echo .env > .gitignore && echo TOKEN=abc > .env
  echo TOKEN, password > src/a.ts && echo password: abc > app/config/secrets.yml && echo PRIVATE > old.pem
  commit first && rm old.pem && commit second`;

test('a secret is not reached through find, an archive or a git revision', async () => {
  const plugin = await loadPlugin();
  execFileSync('sh', ['-ec', SET_UP], { cwd: plugin.cwd, stdio: 'pipe' });
  const commands = {
    'find . -type f | xargs grep TOKEN': '.env',
    'find . -print0 | sort -z | xargs -0 grep -i token': '.env',
    'find app -exec grep -H password {} +': 'secrets.yml',
    'grep password $(find . -iname "*.YML")': 'secrets.yml',
    'find . -name "*.ts" -o -name "*.yml" | xargs rg password': 'secrets.yml',
    'find . ! \\( -name "*.ts" -o -name "*.md" \\) | xargs grep TOKEN': '.env',
    'find . -name "$NAME" | xargs grep TOKEN': '.env',
    'find . -path "./app/*" | xargs cat': 'secrets.yml',
    'find . -name "*.ts" -exec cat {} + -o -name .env -exec cat {} +': '.env',
    'find . -name "*.ts" -not \\( -path "./dist/*" -o -name "*.d.ts" \\) | xargs cat': 'pass',
    'find . -path ./app -prune -o -name "*.ts" -print | xargs cat': 'pass',
    'find . -type f -exec sed -i s/a/b/ {} +': 'pass',
    'find . -type f | xargs grep nothing': 'pass',
    'find . -type f | xargs grep -l TOKEN': 'pass',
    'find . -type f | xargs wc -l': 'pass',
    'find . -name "*.ts" | xargs grep TOKEN': 'pass',
    'find . -type f ! -name .env | xargs grep TOKEN': 'pass',
    'find . -not -path "*/config/*" | xargs grep password': 'pass',
    'find app -maxdepth 1 -type f | xargs cat': 'pass',

    'tar czf out.tgz .': '.env',
    'tar -cf - app | base64': 'secrets.yml',
    'tar -cf out.tar src -C app config': 'secrets.yml',
    'zip -qr out.zip . -x .env': 'secrets.yml',
    'zip -r out.zip . -x .env secrets.yml': 'secrets.yml',
    'tar czf out.tgz --exclude=./.env --exclude=./secrets.yml .': 'secrets.yml',
    'tar czf out.tgz --exclude=./app/config app': 'secrets.yml',
    'tar czf out.tgz --exclude=./.env --exclude=secrets.yml .': 'pass',
    'zip -r out.zip . -i "*.ts"': 'pass',
    'tar czf out.tgz -C src .': 'pass',
    'tar czf out.tgz --exclude=.env --exclude app/config .': 'pass',
    'tar xf in.tar -C app': 'pass',
    'zip -r out.zip . -x .env "*.yml"': 'pass',

    'git grep PRIVATE HEAD~1': 'old.pem',
    'git grep -e PRIVATE HEAD HEAD~1 -- "*.pem"': 'old.pem',
    'cd src && git -C ../app grep password': 'secrets.yml',
    'git grep password -- "*.yml"': 'secrets.yml',
    'git show HEAD~1:old.pem': 'old.pem',
    'git show HEAD~1 -- old.pem': 'old.pem',
    'git show fix/credentials --stat': 'pass',
    'git show fix/credentials:src/a.ts': 'pass',
    'git grep PRIVATE HEAD': 'pass',
    'git grep PRIVATE HEAD~1 -- src': 'pass',
    'git grep PRIVATE HEAD~1 -- ":!*.pem"': 'pass',
  };
  for (const [shell, expected] of Object.entries(commands)) {
    const { decision, errors } = await plugin.fire(events.toolBefore({ shell }));
    const named = /([^/]+?),? (which )?looks like a file of secrets/.exec(decision?.reason ?? '')?.[1];
    expect.soft([named ?? decision?.reason ?? 'pass', errors], shell).toEqual([expected, []]);
  }
});

test('a project adds rules, and only the person loosens one', async () => {
  const file = '.agent-bundle/guard.json';
  const open = async (allow: string[]) => {
    const plugin = await loadPlugin({ settings: { allow } });
    mkdirSync(join(plugin.cwd, '.agent-bundle'), { recursive: true });
    writeFileSync(
      join(plugin.cwd, file),
      '{ "ask": ["make deploy*"], "deny": ["./release.sh --prod"], "allow": ["kubernetes"] }',
    );
    return async (use: ToolUse) => (await plugin.fire(events.toolBefore(use))).decision?.kind;
  };
  const judge = await open([]);
  expect(await judge({ shell: 'sudo make -j2 deploy-eu' })).toBe('ask');
  expect(await judge({ shell: './release.sh --prod' })).toBe('deny');
  expect(await judge({ shell: 'bash -e scripts/release.sh --prod' })).toBe('deny');
  expect(await judge({ shell: 'make test && ./release.sh' })).toBeUndefined();
  expect(await judge({ shell: 'kubectl delete ns a' })).toBe('ask');
  expect(await judge({ shell: `sed -i d ${file}` })).toBe('ask');
  expect(await judge({ write: file, content: '{}' })).toBe('ask');

  const loosened = await open(['kubernetes', 'make deploy-test']);
  expect(await loosened({ shell: 'kubectl delete ns a; make deploy-test' })).toBeUndefined();
  expect(await loosened({ shell: 'make deploy-test; git push -f' })).toBe('deny');
});

test('guard explain shows how a command is read and judged', async () => {
  const { stdout, code } = await (await loadPlugin()).cli(['explain', 'cd /srv && sudo rm -r data "$X"']);
  expect(code).toBe(0);
  expect(stdout).toContain('The guard would stop this command.');
  expect(stdout).toContain('rm -r data <unknown>\n  in /srv, through sudo\n  deletes /srv/data');
});
