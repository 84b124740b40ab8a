import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { createSandbox } from 'agent-bundle/test';

// The first release wrote the fixtures. Never write them again: users have such stores.
const ways = {
  store: ({ repo }) =>
    cpSync('tests/fixtures/store', join(repo, '.git/agent-bundle/memory/store'), { recursive: true }),
  export: ({ repo, env }) =>
    execFileSync('node_modules/.bin/agent-bundle', ['state', 'import', 'tests/fixtures/export.json', '--cwd', repo], {
      env,
    }),
};

test.each(Object.keys(ways))("the first release's %s keeps its decisions and their numbers", async (way) => {
  const sandbox = createSandbox();
  onTestFinished(() => sandbox.close());
  ways[way](sandbox);
  const claude = sandbox.plugin('claude');
  const { text } = await claude.call('memory/search', { query: 'cents pnpm 迁移' });
  expect(text.match(/(?<=^- #)\d+/gm).sort()).toEqual(['1', '3', '4']);
  expect((await claude.call('memory/remember', { text: 'Use tabs.' })).text).toBe('Remembered as #5.');
});
