// `npm run watch`: builds a package again when its source changes, and then the packages after it.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

const pollMs = 300;

/** Each imports only from those before it. */
const packages = ['runtime', 'hosts', 'markdown', 'agent-bundle'].map((name) => ({
  name,
  folder: join(import.meta.dirname, '../packages', name),
  inputs: {},
  isStale: true,
  needsCleaning: false,
}));

/** When each input was saved. This is polled, because Node 20's recursive `watch` loses a file that is replaced. */
function scan(folder) {
  const sources = readdirSync(join(folder, 'src'), { recursive: true }).map((file) => join('src', file));
  const files = [
    'package.json',
    'tsconfig.json',
    ...sources.filter((file) => /(?<!\.test)\.(tsx?|css|html|svg)$/.test(file)),
  ];
  return Object.fromEntries(files.map((file) => [file, statSync(join(folder, file)).mtimeMs]));
}

/** Marks what must be built again, and returns whether anything has changed. */
function findChanges() {
  const scans = packages.map(({ folder }) => scan(folder));
  let hasChanged = false;
  for (const [index, each] of packages.entries()) {
    const inputs = scans[index];
    hasChanged ||= !isDeepStrictEqual(inputs, each.inputs);
    each.isStale ||= hasChanged;
    each.needsCleaning ||= Object.keys(each.inputs).some((file) => !(file in inputs));
    each.inputs = inputs;
  }
  return hasChanged;
}

/** Runs each package's own build script. Tests may be reading `dist`, so it is emptied only after a source has gone. */
function buildStale() {
  const stale = packages.filter(({ isStale }) => isStale);
  console.log(`Building ${stale.map(({ name }) => name).join(', ')}…`);
  for (const each of stale) {
    const { scripts } = JSON.parse(readFileSync(join(each.folder, 'package.json'), 'utf8'));
    const command = each.needsCleaning ? scripts.build : scripts.build.replace('node ../../tools/clean.js && ', '');
    const { status } = spawnSync(command, { cwd: each.folder, shell: true, stdio: 'inherit' });
    if (status !== 0) throw new Error(`packages/${each.name} did not build.`);
    each.isStale = each.needsCleaning = false;
  }
  console.log('Built. Waiting for a change.');
}

for (;;) {
  try {
    if (findChanges()) buildStale();
  } catch (error) {
    // The next save tries again, and so does the next scan if a file went away during this one.
    console.error(error.message);
  }
  await sleep(pollMs);
}
