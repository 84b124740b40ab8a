import { expect, test } from '@rstest/core';
import { namesWorktree } from './mentions.ts';

test.each([
  ['echo x >> ../main/app.txt', '/code/main', '/code/task', true],
  ['cd ../../main && make', '/code/main', '/code/task', true],
  ['git -C ~/code/main commit', '/code/main', '/code/task', true],
  ['cd trees/task; make', '/code/main/trees/task', '/code/main', true],
  ['git rebase origin/main', '/code/main', '/code/task', false],
  ['git branch --show-current', '/code/w-c', '/code/task', false],
  ['cd ../task-10', '/code/task-1', '/code/main', false],
  ['cat /code/main/trees/task/app.txt', '/code/main', '/code/main/trees/task', false],
])('`%s` names %s from %s: %s', (command, root, own, isNamed) => {
  expect(namesWorktree(command, root, own)).toBe(isNamed);
});
