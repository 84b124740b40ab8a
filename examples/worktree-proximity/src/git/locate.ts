import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findWorkspace, type Workspace } from '@agent-bundle/runtime';
import { pathWithin } from '@agent-bundle/runtime/paths';
import type { Edit } from '../domain/pieces.ts';

/** Which worktree of a repository holds a file. Undefined for any other, a submodule's or git's own included. */
export function locate({ commonDir }: Workspace, file: string): Edit | undefined {
  const real = realPath(file);
  const holder = findWorkspace(dirname(real));
  if (!holder.available || holder.value.commonDir !== commonDir) return undefined;
  const path = pathWithin(holder.value.root, real);
  return path === undefined || path.split('/').includes('.git') ? undefined : { worktree: holder.value.root, path };
}

function realPath(file: string): string {
  if (dirname(file) === file) return file;
  return existsSync(file) ? realpathSync.native(file) : join(realPath(dirname(file)), basename(file));
}
