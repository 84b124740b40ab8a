// Commits the numbers `first` to `last`, and prints "<number> <revision>" once each has resolved.
import { writeSync } from 'node:fs';
import { openState } from '@agent-bundle/runtime/state';
import { sqliteDriver } from '@agent-bundle/runtime/state/sqlite';
import { tally } from './tally.mjs';

const [directory, writer, first, last] = process.argv.slice(2);
const state = openState(tally, sqliteDriver({ directory }), { segmentCommits: 10_000 });

// All are started together, so that they race to open the store.
writeSync(1, 'ready\n');
for await (const _ of process.stdin);

for (let count = Number(first); count <= Number(last); count++) {
  const { revision } = await state.dispatch('counted', { writer, count }, { idempotencyKey: `${writer} ${count}` });
  writeSync(1, `${count} ${revision}\n`);
}
