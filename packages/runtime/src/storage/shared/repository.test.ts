import { expect, test } from '@rstest/core';
import { normaliseRemote } from './repository.ts';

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
