import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Host } from '@agent-bundle/hosts';
import { type Built, findBuilt, readConfig } from '../built.ts';
import { kebabProblem } from '../compiler/check/kebab-case.ts';
import { UsageError } from './output.ts';

export function requireProject(root: string): void {
  if (existsSync(join(root, 'agent-bundle.config.ts'))) return;
  throw new Error(
    `${resolve(root)} has no agent-bundle.config.ts. Run this in a plugin project, or name one with --root.`,
  );
}

export function requireBuilt(root: string): Built {
  const built = findBuilt(root);
  if (built) return built;
  throw new Error(`${resolve(root)} has no artifact. Run "agent-bundle build" there, or name a project with --root.`);
}

/** As it was last built, which is also how it was installed. Without an artifact, as the config has it. */
export async function pluginNameOf(root: string): Promise<string> {
  const name = findBuilt(root)?.manifest.plugin.name ?? (await configuredName(root));
  // It becomes part of the paths that a purge removes.
  const problem = kebabProblem('plugin', name, '');
  if (problem) throw new Error(`${problem.cause} ${problem.fix}`);
  return name;
}

async function configuredName(root: string): Promise<string> {
  requireProject(root);
  return (await readConfig(root)).plugin.name;
}

/** Reads the values of `--host`, each of which may be a list with commas. */
export function namedHosts(values: string[] | undefined, allowed: Host[]): Host[] | undefined {
  const names = values && [...new Set(values.flatMap((value) => value.split(',')))];
  return names?.map((name) => {
    const host = allowed.find((candidate) => candidate.name === name);
    if (host) return host;
    throw new UsageError(`--host takes ${allowed.map((each) => each.name).join(', ')} here, and not "${name}".`);
  });
}
