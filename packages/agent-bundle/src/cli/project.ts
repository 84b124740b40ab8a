import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Host } from '@agent-bundle/hosts';
import { problem } from '@agent-bundle/runtime/platform';
import { type Built, findBuilt, readConfig } from '../built.ts';
import { kebabProblem } from '../compiler/check/kebab-case.ts';

export function requireProject(root: string): void {
  if (existsSync(join(root, 'agent-bundle.config.ts'))) return;
  throw problem('project-missing', `${resolve(root)} has no agent-bundle.config.ts.`);
}

export function requireBuilt(root: string): Built {
  const built = findBuilt(root);
  if (built) return built;
  const fix = 'Run "agent-bundle build" there, or name a project with --root.';
  throw problem('project-missing', `${resolve(root)} has no artifact.`, fix);
}

/** As it was last built, which is also how it was installed. Without an artifact, as the config has it. */
export async function pluginNameOf(root: string): Promise<string> {
  const built = findBuilt(root);
  if (!built) requireProject(root);
  const { name } = (built?.manifest ?? (await readConfig(root))).plugin;
  // It becomes part of the paths that a purge removes.
  const mistake = kebabProblem('plugin', name, '');
  if (mistake) throw problem('file-unusable', mistake.cause, mistake.fix);
  return name;
}

/** Reads the values of `--host`, each of which may be a list with commas. */
export function namedHosts(values: string[] | undefined, allowed: Host[]): Host[] | undefined {
  const names = values && [...new Set(values.flatMap((value) => value.split(',')))];
  return names?.map((name) => {
    const host = allowed.find((candidate) => candidate.name === name);
    if (host) return host;
    throw problem('usage', `--host takes ${allowed.map((each) => each.name).join(', ')} here, and not "${name}".`);
  });
}
