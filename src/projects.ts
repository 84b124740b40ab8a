import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const configFile = 'agent-bundle.config.ts';

/** The nearest folder, from `folder` upwards, that holds `path`. */
function findHolder(folder: string, path: string): string | undefined {
  if (existsSync(join(folder, path))) return folder;
  return dirname(folder) === folder ? undefined : findHolder(dirname(folder), path);
}

/** The project whose build reads this file. */
export function projectOf(file: string): string | undefined {
  const root = findHolder(dirname(file), configFile);
  return root && ['src', configFile].includes(relative(root, file).split(sep)[0]!) ? root : undefined;
}

/** The version that the project has installed, because its rules are the ones that count. */
export function compilerOf(root: string): string | undefined {
  const command = 'node_modules/agent-bundle/bin/agent-bundle.js';
  const holder = findHolder(root, command);
  return holder && join(holder, command);
}
