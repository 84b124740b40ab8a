import { expect, onTestFinished, test } from '@rstest/core';
import { createScratch } from '../scratch.ts';
import { writeFiles } from '../write-files.ts';
import { readPackageJson } from './package-json.ts';

function about(fields) {
  const { path, remove } = createScratch();
  onTestFinished(remove);
  writeFiles(path, { 'package.json': `\uFEFF${JSON.stringify({ version: '1.0.0', ...fields })}` });
  return readPackageJson(path, () => expect.unreachable()).about;
}

test.each([
  ['acme/app', 'https://github.com/acme/app.git'],
  ['gitlab:acme/app#main', 'https://gitlab.com/acme/app.git'],
  [{ type: 'git', url: 'git+ssh://git@github.com/acme/app.git' }, 'https://github.com/acme/app.git'],
  ['git+https://user:token@github.com/acme/app.git', 'https://github.com/acme/app.git'],
  ['git+https://token@git.example/app.git', 'https://git.example/app.git'],
  ['git@git.example:app.git', 'git@git.example:app.git'],
  [{ type: 'git', url: '' }, undefined],
])('the repository %j is %s', (repository, url) => {
  expect(about({ repository }).repository).toBe(url);
});

test.each([
  ['https://app.example/docs#start', 'https://app.example/docs#start'],
  ['app.example', 'https://app.example'],
  ['see the README', undefined],
  ['', undefined],
])('the homepage %j is %s', (homepage, url) => {
  expect(about({ homepage }).homepage).toBe(url);
});

test("npm's older forms are read, and a field of another type is passed over", () => {
  expect(about({ license: { type: 'MIT' }, keywords: 'git, guard' })).toEqual({
    license: 'MIT',
    keywords: ['git', 'guard'],
  });
  expect(about({ license: 7, keywords: null, author: [], homepage: {} })).toEqual({});
});
