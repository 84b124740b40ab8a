import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@rstest/core';
import { normaliseRemote, repositoryNames } from './repository.ts';

test.each([
  'https://github.com/acme/app',
  'https://me:token@GitHub.com:443/Acme/App.git/',
  'https://github.com/acme/app.git?access_token=token',
  'git@github.com:acme/app.git',
  'github.com:/acme/app',
  'ssh://git@github.com:2222/acme/app.git',
])('%s is one repository, without its credentials', (remote) => {
  expect(normaliseRemote(remote, '/')).toBe('github.com/acme/app');
});

test('on a server of unknown kind, case and a web port tell repositories apart', () => {
  expect(normaliseRemote('https://git.example:8443/Acme/app.git', '/')).toBe('git.example:8443/Acme/app');
});

test.each(['/srv/app.git', '../app', 'file:///srv/app/.git'])('%s is one folder', (remote) => {
  expect(normaliseRemote(remote, '/srv/clone')).toBe('/srv/app');
});

test('a shallow clone of a local remote is refused, instead of getting a store of its own', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'ab-shallow-'));
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd,
      stdio: 'pipe',
    });
  git('init', 'origin');
  for (const message of ['One', 'Two']) git('-C', 'origin', 'commit', '--allow-empty', '-m', message);
  git('clone', '--depth=1', `file://${cwd}/origin`, 'clone');
  expect(() => repositoryNames(join(cwd, 'clone/.git'))).toThrow('Set storeId');
  rmSync(cwd, { recursive: true });
});
