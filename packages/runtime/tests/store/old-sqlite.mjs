// Commits `last` large events, erases history after every `erase`th, and prints the largest log that it saw.
import { statSync } from 'node:fs';
import { openState } from '@agent-bundle/runtime/state';
import { sqliteDriver } from '@agent-bundle/runtime/state/sqlite';
import { tally } from './tally.mjs';

const [directory, writer, last, erase] = process.argv.slice(2);
const driver = sqliteDriver({ directory });
const state = openState(tally, driver);
let largestLog = 0;
for (let count = 1; count <= Number(last); count++) {
  await state.dispatch('counted', { writer, count, ballast: `SECRET-${writer} `.repeat(10_000) });
  largestLog = Math.max(largestLog, statSync(`${driver.location}-wal`).size);
  if (count % Number(erase) === 0) await state.compact();
}
await driver.close();
console.log(largestLog);
