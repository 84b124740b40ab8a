// Runs on Windows, and prints what became of a store in each case. With arguments, it is one of the racing writers.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { sharedStore } from './runtime/store/location/shared-name.js';
import { readCopy } from './runtime/store/sqlite/read-copy.js';
import { loadEngine } from './runtime/store/sqlite/engine.js';
import { sqliteDriver } from './runtime/store/sqlite/index.js';

const put = (driver, key, value = '1') => driver.write({ expect: [], remove: [], put: [[key, value]] });
const everything = { from: '', to: '\x7f' };
const keysOf = async (driver) => (await driver.read([everything])).rows[0].map(([key]) => key);

/** Writes one row, and lists the keys that a new connection then finds. */
async function writeOne(directory, key = 'a') {
  const driver = sqliteDriver({ directory });
  await put(driver, key).finally(() => driver.close());
  return keysOf(driver).finally(() => driver.close());
}

async function race(directory, nodes) {
  const confirmed = [];
  async function live(node, name, killAt) {
    const child = spawn(node, [import.meta.filename, directory, name], { stdio: ['ignore', 'pipe', 'inherit'] });
    const exit = once(child, 'exit');
    let count = 0;
    for await (const key of createInterface(child.stdout)) {
      confirmed.push(key);
      if (++count === killAt) child.kill('SIGKILL');
    }
    if ((await exit)[1] !== 'SIGKILL') throw new Error(`${name} failed by itself.`);
  }
  await Promise.all(
    nodes.map(async (node, index) => {
      for (const killAt of [1, 60, 90]) await live(node, `${index} ${killAt}`, killAt);
    }),
  );
  const kept = new Set(await writeOne(directory));
  return { enough: confirmed.length >= nodes.length * 151, lost: confirmed.filter((key) => !kept.has(key)) };
}

const cases = {
  oddName: () => writeOne(String.raw`C:\work\it's é 日本 #1 %20\store`),
  emptyFolder() {
    mkdirSync('C:\\work\\empty\\store', { recursive: true });
    return writeOne('C:\\work\\empty\\store');
  },
  logAlone() {
    mkdirSync('C:\\work\\log\\store', { recursive: true });
    writeFileSync('C:\\work\\log\\store\\store.sqlite-wal', 'commits');
    return writeOne('C:\\work\\log\\store');
  },
  missingDrive: () => writeOne('Q:\\store'),
  async closed() {
    await writeOne('C:\\work\\closed\\store');
    const files = [...readdirSync('C:\\work\\closed'), ...readdirSync('C:\\work\\closed\\store')];
    const file = 'C:\\work\\closed\\store\\store.sqlite';
    const copied = readCopy(loadEngine({}, file), file, [everything]).rows[0];
    rmSync('C:\\work\\closed', { recursive: true });
    return { files, copied };
  },
  async scrubbed() {
    const directory = 'C:\\work\\scrubbed';
    const [driver, other] = [sqliteDriver({ directory }), sqliteDriver({ directory })];
    await put(driver, 'a', 'SECRET'.repeat(3000));
    await put(other, 'a');
    await driver.scrub();
    return ['store.sqlite', 'store.sqlite-wal'].filter((name) =>
      readFileSync(`${directory}\\${name}`).includes('SECRET'),
    );
  },
  homeId() {
    const name = () =>
      sharedStore({ plugin: 'p', lifetime: 'user-durable' }, 'C:\\home\\.agent-bundle\\p\\store').store;
    return [name(), name()];
  },
  race: () =>
    race('C:\\work\\race\\store', [process.execPath, process.execPath, process.env.OLD_NODE, process.env.OLD_NODE]),
};

const [directory, name] = process.argv.slice(2);
if (directory) {
  const driver = sqliteDriver({ directory });
  for (let count = 0; ; count++) {
    await put(driver, `${name} ${count}`, 'x'.repeat(20_000));
    writeSync(1, `${name} ${count}\n`);
  }
}
const seen = {};
for (const [title, run] of Object.entries(cases)) {
  try {
    seen[title] = await run();
  } catch ({ code, message }) {
    seen[title] = { code, message };
  }
}
console.log(JSON.stringify(seen));
