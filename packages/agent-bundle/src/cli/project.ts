import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type HostName, hostNames } from '@agent-bundle/hosts';
import { type Built, findBuilt } from '../built.ts';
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
  const { loadProject } = await import('../compiler/project.ts');
  const project = loadProject(resolve(root), (_kind, { file, cause, fix }) => {
    throw new Error(`${file}: ${cause} ${fix}`);
  });
  return project!.plugin.name;
}

/** Reads the values of `--host`, each of which may be a list with commas. */
export function namedHosts(
  values: string[] | undefined,
  allowed: readonly HostName[] = hostNames,
): HostName[] | undefined {
  const names = values?.flatMap((value) => value.split(','));
  const unknown = names?.find((name) => !allowed.includes(name as HostName));
  if (unknown !== undefined) throw new UsageError(`--host takes ${allowed.join(', ')} here, and not "${unknown}".`);
  return names && ([...new Set(names)] as HostName[]);
}
