import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Host, hostNames, isBuiltIn, toHost } from '@agent-bundle/hosts';
import { type Manifest, readManifest, runtimeFiles } from '@agent-bundle/runtime/host';
import type { Project } from './compiler/project.ts';
import { artifactFolder, outsideTargets } from './compiler/emit/write.ts';

/** What a project's `artifact/` holds. Reading it loads no compiler. */
export interface Built {
  root: string;
  manifest: Manifest;
  targets: string[];
}

export function targetFolder(root: string, target: string): string {
  return resolve(root, artifactFolder, target);
}

export function findBuilt(root: string): Built | undefined {
  const isBuilt = (target: string): boolean => existsSync(join(targetFolder(root, target), runtimeFiles.manifest));
  const targets = [...hostNames.filter(isBuilt), ...outsideTargets(root)];
  if (!targets[0]) return undefined;
  try {
    return { root: resolve(root), manifest: readManifest(targetFolder(root, targets[0])), targets };
  } catch {
    return undefined; // A committed artifact may hold a merge conflict, which the next build mends.
  }
}

/** The hosts of these targets. It reads the config only if one is not built in, and leaves out those that it no longer has. */
export async function findHosts(root: string, targets: string[]): Promise<Host[]> {
  if (targets.every(isBuiltIn)) return targets.map(toHost);
  const { hosts } = await readConfig(root);
  return targets.flatMap((name) => (isBuiltIn(name) ? toHost(name) : hosts.filter((host) => host.name === name)));
}

/** Rejects with the config's first mistake. */
export async function readConfig(root: string): Promise<Project> {
  const { loadProject } = await import('./compiler/project.ts');
  const { diagnosticCodes } = await import('./compiler/diagnostics.ts');
  return loadProject(resolve(root), (kind, { file, cause, fix }) => {
    const parts = { code: diagnosticCodes[kind], problem: `${file}: ${cause}`, remedy: fix };
    throw Object.assign(new Error(`${parts.problem} ${fix}`), parts);
  })!;
}
