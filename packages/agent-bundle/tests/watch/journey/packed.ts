import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const packages = join(import.meta.dirname, '../../../..');
const pnpm = (cwd, ...args) => promisify(execFile)('pnpm', args, { cwd });

/** Packs the packages, installs the tarballs in a folder, and gives the CLI's entry there. Nothing is compiled. */
export async function installPacked(folder) {
  const overrides = {};
  for (const name of ['runtime', 'hosts', 'markdown', 'agent-bundle']) {
    await pnpm(join(packages, name), 'pack', '--out', join(folder, `${name}.tgz`));
    overrides[name === 'agent-bundle' ? name : `@agent-bundle/${name}`] = `file:${name}.tgz`;
  }
  writeFileSync(join(folder, 'pnpm-workspace.yaml'), JSON.stringify({ overrides }));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { 'agent-bundle': '*' } }));
  await pnpm(folder, 'install', '--ignore-scripts', '--prefer-offline', '--no-frozen-lockfile');
  return join(folder, 'node_modules/agent-bundle/bin/agent-bundle.js');
}
