import { beforeAll, expect, test } from '@rstest/core';
import { createTemplate, play, randomHistories } from './histories.ts';
import { createLocalWorld } from './world.ts';

// All 300 take minutes, so only `npm run test:histories` goes past the first few.
const { HISTORIES = 12, HISTORY_SEED = 20, HISTORY_STEPS = 6 } = process.env;
const histories = randomHistories({ seed: +HISTORY_SEED, count: +HISTORIES, length: +HISTORY_STEPS });

let world, template;
const heard = [];
beforeAll(async () => {
  world = await createLocalWorld();
  template = createTemplate(world.folder);
});

test.each(histories)('after each step of history %#, what agents have heard agrees with git', async (history) => {
  heard.push(...(await play(world, template, history)));
});

test('the histories both raise conflicts and end them', () => {
  const count = (level) => heard.filter((line) => line.startsWith(level)).length;
  expect(count('Conflict')).toBeGreaterThan(histories.length);
  expect(count('Resolved')).toBeGreaterThan(histories.length / 10);
});
