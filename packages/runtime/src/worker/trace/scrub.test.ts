import { expect, test } from '@rstest/core';
import { createScrub } from './scrub.ts';

const env = {
  DEPLOY_TOKEN: 'hunter2',
  REGION: 'eu-north-1',
  HOME: '/home/someone',
  CI: 'true',
  LAUNCHED_BY_SESSION_IDS: '0b0c50cc-fe36',
  PIN: '42',
  Q: 'a"quoted"one',
};
const scrub = createScrub(env, ['PIN']);

test.each([
  ['login hunter2 in eu-north-1', 'login ${DEPLOY_TOKEN} in ${REGION}'],
  ['the pin is 42', 'the pin is ${PIN}'],
  ['claude:0b0c50cc-fe36 (you)', 'claude:0b0c50cc-fe36 (you)'],
  [JSON.stringify({ q: env.Q }), '{"q":"${Q}"}'],
  ['true in /home/someone/repo', 'true in /home/someone/repo'],
  [`use ghp_${'a'.repeat(36)} now`, 'use [secret] now'],
  [`curl -H "Authorization: Bearer ${'b'.repeat(20)}"`, 'curl -H "Authorization: Bearer [secret]"'],
  ['psql postgres://app:pw@db/main', 'psql postgres://app:[secret]@db/main'],
  ['API_KEY="one two" run', 'API_KEY=[secret] run'],
  ['{"password":"a\\"b","user":"c"}', '{"password":"[secret]","user":"c"}'],
  ['-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY----- ok', '[secret] ok'],
  ['-----BEGIN PGP PRIVATE KEY BLOCK-----\nabc\n-----END PGP PRIVATE KEY BLOCK----- ok', '[secret] ok'],
  ['curl -u me:pw "localhost/?access_token=abc"', 'curl -u me:[secret] "localhost/?access_token=[secret]"'],
  ['curl -H "X-Api-Key: abcd1234" localhost', 'curl -H "X-Api-Key: [secret]" localhost'],
  ['DB_PASS=pw login --password pw --user me', 'DB_PASS=[secret] login --password [secret] --user me'],
  ['{"API_KEY":"abc"}', '{"API_KEY":"[secret]"}'],
  ["const apiKey = 'abc';", "const apiKey = '[secret]';"],
  ['db:\n  password: letmein\n  user: me', 'db:\n  password: [secret]\n  user: me'],
  ['token: string\nconst token = read(secret);', 'token: string\nconst token = read(secret);'],
])('%s is traced as %s', (text, traced) => {
  expect(scrub(text)).toBe(traced);
});

test('a long text is cut, and no part of a secret is left wherever the cut falls', () => {
  expect(scrub('x'.repeat(50), 5)).toBe('xxxxx… (50 characters)');
  for (let limit = 1; limit < 40; limit++) expect(scrub('....hunter2....hunter2....hunter2', limit)).not.toMatch(/\.h/);
});

test('a cut leaves no half of a character', () => {
  expect(scrub('😀😀', 3).isWellFormed()).toBe(true);
});
