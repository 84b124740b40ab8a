import { lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { shellWord } from '@agent-bundle/hosts';
import { nearestExisting, printable, problem, spawnProgramSync, system } from '@agent-bundle/runtime/platform';
import { configFile } from '../compiler/project.ts';
import { findTargets, nameAfter, starterFiles } from '../init/starter.ts';
import { indent, type Options } from './output.ts';

export function initCommand(folder: string, options: Options & { install: boolean }): void {
  const root = resolve(options.root, folder);
  const name = nameAfter(root);
  const targets = findTargets();
  const files = starterFiles(name, targets);
  requireRoom(root, Object.keys(files));
  for (const path of Object.keys(files)) mkdirSync(dirname(join(root, path)), { recursive: true });
  for (const [path, contents] of Object.entries(files)) writeFileSync(join(root, path), contents, { flag: 'wx' });
  console.log(printable(`Created ${name} in ${root}.`));
  if (targets) console.log(`It targets what this machine has: ${targets.join(', ')}. Add more in ${configFile}.`);
  finishProject(root, 'test', options);
}

/** Installs a new project's dependencies, and says what to run next. `first` is what its package manager is told. */
export function finishProject(root: string, first: string, options: Options & { install: boolean }): void {
  const manager = process.env.npm_config_user_agent?.startsWith('pnpm/') ? 'pnpm' : 'npm';
  if (options.install) installDependencies(manager, root, options);
  if (options.json) return;
  const path = relative('.', root);
  const steps = [
    ...(path ? [`cd ${typed(path.startsWith('..') ? root : path)}`] : []),
    ...(options.install ? [] : [`${manager} install`]),
    `${manager} ${first}`,
    `${manager === 'npm' ? 'npx' : 'pnpm'} agent-bundle install`,
  ];
  console.log(`\nNext:\n${indent(steps.join('\n'))}`);
}

/** Both of Windows' shells take double quotes, which no path there holds. */
function typed(path: string): string {
  return system.hasBash || shellWord(path) === path ? shellWord(path) : `"${path}"`;
}

function requireRoom(root: string, paths: string[]): void {
  const fix = 'Nothing was written. Name a new folder.';
  const parents = paths.map((path) => nearestExisting(dirname(join(root, path))));
  const blocker = parents.find((path) => !statSync(path).isDirectory());
  if (blocker) throw problem('file-unusable', `${blocker} is a file, and the project needs a folder there.`, fix);
  const taken = paths.filter((path) => lstatSync(join(root, path), { throwIfNoEntry: false }));
  if (taken.length > 0) throw problem('file-unusable', `${root} already has ${taken.join(', ')}.`, fix);
}

function installDependencies(manager: string, root: string, { json }: Options): void {
  const { status, error } = spawnProgramSync(manager, ['install'], { cwd: root, stdio: [0, json ? 2 : 1, 2] });
  if (status === 0) return;
  const cause = error ? `There is no ${manager} on PATH` : `"${manager} install" failed`;
  throw problem('program-failed', `${cause}.`, "The project's files are in place, so install its dependencies there.");
}
