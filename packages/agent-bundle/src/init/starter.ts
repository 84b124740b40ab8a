import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Files, jsonFile, withBuiltIn } from '@agent-bundle/hosts';
import { globSync } from 'tinyglobby';
import { toKebabCase } from '../compiler/check/kebab-case.ts';
import { unreservedName } from '../compiler/check/reserved-names.ts';
import { installTargets } from '../install/program.ts';
import { installedVersion, ownFolder, packOwnPackages } from './vendor.ts';

const templateFolder = join(ownFolder, 'template');
const templateName = 'my-plugin';
/** It is also the MCP server's name, and hosts limit the length of a tool's full name. */
const maxNameLength = 40;

export function nameAfter(folder: string): string {
  return unreservedName(toKebabCase(basename(folder), maxNameLength) ?? templateName);
}

/** The hosts whose commands are on `PATH`. Undefined if there is none, which leaves the template's own. */
export function findTargets(): string[] | undefined {
  const found = installTargets(withBuiltIn()).flatMap(({ name, program }) => (program ? name : []));
  return found.length > 0 ? found : undefined;
}

export function starterFiles(name: string, targets?: string[]): Files {
  const withTargets = (text: string): string =>
    targets ? text.replace(/^( +targets: ).*/m, `$1['${targets.join("', '")}'],`) : text;
  const template = globSync('**', { cwd: templateFolder, dot: true }).map((path) => [
    // The underscore keeps npm and editors from acting on the template's own copy.
    path.replace(/^_/, '').replace(templateName, name),
    withTargets(readFileSync(join(templateFolder, path), 'utf8').replaceAll(templateName, name)),
  ]);
  return { ...Object.fromEntries(template), ...packageFiles({ name, version: '0.1.0' }) };
}

/** A new project's `package.json`, which starts with `fields`. It carries agent-bundle in `vendor/`, to install anywhere. */
export function packageFiles(fields: object): Files {
  const tarballs = packOwnPackages();
  const manifest = {
    ...fields,
    private: true,
    type: 'module',
    scripts: {
      dev: 'agent-bundle dev',
      build: 'agent-bundle build',
      typecheck: 'agent-bundle validate && tsc',
      test: 'agent-bundle build && rstest run',
    },
    devDependencies: {
      ...Object.fromEntries(tarballs.map(({ name, path }) => [name, `file:${path}`])),
      '@rstest/core': '^0.12.6',
      '@types/node': '^20.19.0',
      typescript: '^7.1.2',
      zod: `^${installedVersion('zod')}`,
    },
  };
  return {
    'package.json': jsonFile(manifest),
    ...Object.fromEntries(tarballs.map(({ path, contents }) => [path, contents])),
  };
}
