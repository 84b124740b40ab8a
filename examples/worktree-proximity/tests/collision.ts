import { join } from 'node:path';
import { runHost } from 'agent-bundle/test';
import { createRepository } from './repository.ts';
import { expect } from '@rstest/core';

export const edit = (to) => [{ read: 'app.txt' }, { edit: 'app.txt', from: 'line 3;', to }];

/** Two scripts in which the first agent edits a line, the second edits it too, and the first then goes on. */
export function collision() {
  const [firstEdited, secondEdited, firstHeard] = [gate(), gate(), gate()];
  return [
    [...edit('first 3;'), firstEdited.open, secondEdited.pass, { shell: 'true' }, firstHeard.open],
    [firstEdited.pass, ...edit('second 3;'), secondEdited.open, firstHeard.pass],
  ];
}

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open: { wait: () => open() }, pass: { wait: () => opened } };
}

export const conflicts = (text) => text.match(/Conflict: .*/g);

const nameOf = (host) => host.name ?? host;
const artifact = (host) => join(import.meta.dirname, '../artifact', nameOf(host));

/** Has two real hosts edit the same line in two worktrees, and expects each model to be warned once. */
export async function collide(home, one, two) {
  const { left, right } = createRepository(home.path);
  const scripts = collision();
  const [first, second] = await Promise.all([
    runHost(one, { home, plugin: artifact(one), cwd: left, steps: scripts[0] }),
    runHost(two, { home, plugin: artifact(two), cwd: right, steps: scripts[1] }),
  ]);
  expect(conflicts(second.received)).toEqual([expect.stringMatching('app.txt .* branch left')]);
  expect(second.steps[2].received).toContain('+ first 3;');
  expect(conflicts(first.received)).toEqual([expect.stringMatching('app.txt .* branch right')]);
  expect(first.steps[4].received).toContain('+ second 3;');
}
