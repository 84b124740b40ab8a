import { expect, test } from '@rstest/core';
import { goneWorktrees } from './clones.ts';

test("a clone drops its own missing worktrees at once, and another clone's after a week of silence", () => {
  const day = 24 * 3600_000;
  const snapshot = {
    worktrees: { 'aa:/app': {}, 'aa:/old': {}, 'bb:/app': {}, 'cc:/app': {}, '/imported': {} },
    agents: {
      a: { worktree: 'aa:/old', seenAt: 8 * day },
      b: { worktree: 'bb:/app', seenAt: 2 * day },
      c: { worktree: 'cc:/app', seenAt: 0 },
    },
  };
  expect(goneWorktrees(snapshot, ['aa:/app'], 8 * day)).toEqual(['aa:/old', 'cc:/app', '/imported']);
});
