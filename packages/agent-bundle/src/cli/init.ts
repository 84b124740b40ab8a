import { spawnSync } from 'node:child_process';
import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { shellWord } from '@agent-bundle/hosts';
import { nameAfter, starterFiles } from '../init/starter.ts';
import { printable } from '../terminal.ts';
import { indent, type Options } from './output.ts';

export function initCommand(folder: string, options: Options & { install: boolean }): void {
  const root = resolve(options.root, folder);
  const name = nameAfter(root);
  const files = starterFiles(name);
  const taken = Object.keys(files).filter((path) => lstatSync(join(root, path), { throwIfNoEntry: false }));
  if (taken.length > 0) {
    throw new Error(`${root} already has ${taken.join(', ')}. Nothing was written. Name a new folder.`);
  }
  for (const path of Object.keys(files)) mkdirSync(dirname(join(root, path)), { recursive: true });
  for (const [path, contents] of Object.entries(files)) writeFileSync(join(root, path), contents, { flag: 'wx' });
  console.log(printable(`Created ${name} in ${root}.`));

  const manager = process.env.npm_config_user_agent?.startsWith('pnpm/') ? 'pnpm' : 'npm';
  if (options.install && spawnSync(manager, ['install'], { cwd: root, stdio: 'inherit' }).status !== 0) {
    throw new Error(`"${manager} install" failed. The project's files are in place, so run it there again.`);
  }
  const path = relative('.', root);
  const steps = [
    ...(path ? [`cd ${shellWord(path)}`] : []),
    ...(options.install ? [] : [`${manager} install`]),
    `${manager} test`,
    `${manager === 'npm' ? 'npx' : 'pnpm'} agent-bundle install`,
  ];
  console.log(`\nNext:\n${indent(steps.join('\n'))}`);
}
