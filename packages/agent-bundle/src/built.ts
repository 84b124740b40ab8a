import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type HostName, hostNames } from '@agent-bundle/hosts';
import { type Manifest, readManifest, runtimeFiles } from '@agent-bundle/runtime/host';
import { artifactFolder } from './compiler/emit/write.ts';

/** What a project's `artifact/` holds. Reading it loads no compiler. */
export interface Built {
  root: string;
  manifest: Manifest;
  targets: HostName[];
}

export function targetFolder(root: string, target: HostName): string {
  return resolve(root, artifactFolder, target);
}

export function findBuilt(root: string): Built | undefined {
  const targets = hostNames.filter((target) => existsSync(join(targetFolder(root, target), runtimeFiles.manifest)));
  try {
    return targets[0] && { root: resolve(root), manifest: readManifest(targetFolder(root, targets[0])), targets };
  } catch {
    return undefined; // A committed artifact may hold a merge conflict, which the next build mends.
  }
}
