import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findWorkspace, useAgent, type Workspace } from '@agent-bundle/runtime';
import { pathWithin } from '@agent-bundle/runtime/paths';

/** A repository and its submodules have one memory. */
export interface Repository {
  /** The root of the outermost repository, from which memories give their paths. */
  top: string;
  /** The root of the one that the agent is in. */
  own: string;
  /** Those two and any between them, outermost first. */
  roots: string[];
}

export function findRepository(): Repository {
  const { workspace } = useAgent();
  const roots = workspace.available ? rootsAround(workspace.value) : [process.cwd()];
  return { top: roots[0]!, own: roots.at(-1)!, roots };
}

function rootsAround(inner: Workspace): string[] {
  const outer = findWorkspace(dirname(inner.root));
  return outer.available && isSubmodule(inner, outer.value) ? [...rootsAround(outer.value), inner.root] : [inner.root];
}

/** Git keeps a submodule's data inside its parent's, unless it was a clone there before it was added. */
function isSubmodule(inner: Workspace, outer: Workspace): boolean {
  if (pathWithin(outer.commonDir, inner.commonDir)) return true;
  const file = join(outer.root, '.gitmodules');
  const listed = existsSync(file) ? [...readFileSync(file, 'utf8').matchAll(/^\s*path\s*=\s*"?(.+?)"?\s*$/gm)] : [];
  return listed.some(([, path]) => path === pathWithin(outer.root, inner.root));
}
