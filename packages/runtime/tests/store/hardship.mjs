// Commits while the disk is full or the store is read-only, then again once it is mended, and prints what it saw.
import { chmodSync, chownSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openState } from '@agent-bundle/runtime/state';
import { sqliteDriver } from '@agent-bundle/runtime/state/sqlite';
import { loadEngine } from '../../dist/store/sqlite/engine.js';
import { tally } from './tally.mjs';

const nobody = 65534;
const [hardship, folder] = process.argv.slice(2);
const directory = join(folder, 'store');
const driver = sqliteDriver({ directory });
const state = openState(tally, driver);
const commit = (count) => state.dispatch('counted', { writer: 'w', count, ballast: 'x'.repeat(100_000) });

const { begin, mend } = {
  'disk-full': {
    begin() {
      try {
        writeFileSync(join(folder, 'filler'), Buffer.alloc(2 ** 22));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    mend: () => rmSync(join(folder, 'filler')),
  },
  'read-only': {
    async begin() {
      await driver.close();
      chmodSync(driver.location, 0o400);
      chmodSync(directory, 0o500);
    },
    mend() {
      chmodSync(directory, 0o700);
      chmodSync(driver.location, 0o600);
    },
  },
}[hardship];

// File modes do not bind root. The binary is loaded first, while it can still be read.
if (hardship === 'read-only' && process.getuid() === 0) {
  loadEngine({}, directory);
  chownSync(folder, nobody, nobody);
  process.setuid(nobody);
}

await commit(1);
await begin();
const { code, message } = await commit(2).catch((error) => error);
const kept = await openState(tally, driver).read();
await mend();
console.log(JSON.stringify({ code, message, kept, next: await commit(2) }));
