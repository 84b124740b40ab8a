import { existsSync, statSync } from 'node:fs';
import { findWorkspace, type ProviderContext } from '@agent-bundle/runtime';
import { pathWithin } from '@agent-bundle/runtime/paths';
import type { Source } from '../steps.ts';

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The files that a call changed in the agent's project, in any of its worktrees. */
export default function edits({ event, workspace }: ProviderContext): Source[] {
  if (event?.name !== 'tool/after' || event.tool.kind !== 'edit' || event.tool.ok === false) return [];

  const rootOf = (path: string): string | undefined => {
    if (!workspace.available) return pathWithin(event.cwd, path) ? event.cwd : undefined;
    const holder = findWorkspace(path);
    return holder.available && holder.value.commonDir === workspace.value.commonDir ? holder.value.root : undefined;
  };
  // The host most likely changed the files that the call names, and a formatter takes no folder.
  const named = event.tool.files.filter(({ path, via }) => !via && !isFolder(path));
  return named.flatMap(({ path }) => {
    const root = rootOf(path);
    return root ? [{ path, root }] : [];
  });
}
