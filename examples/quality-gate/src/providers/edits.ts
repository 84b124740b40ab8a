import { existsSync, statSync } from 'node:fs';
import { findWorkspace, type ProviderContext, type ToolFile } from '@agent-bundle/runtime';
import { pathWithin } from '@agent-bundle/runtime/paths';

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The files that a call changed in the agent's project, by the worktree that holds them. */
export default function edits({ event, workspace }: ProviderContext): Map<string, ToolFile[]> {
  const byRoot = new Map<string, ToolFile[]>();
  if (event?.name !== 'tool/after' || event.tool.kind !== 'edit' || event.tool.ok === false) return byRoot;

  const rootOf = (path: string): string | undefined => {
    if (!workspace.available) return pathWithin(event.cwd, path) ? event.cwd : undefined;
    const holder = findWorkspace(path);
    return holder.available && holder.value.commonDir === workspace.value.commonDir ? holder.value.root : undefined;
  };
  // The host most likely changed the files that the call names, and a formatter takes no folder.
  for (const file of event.tool.files.filter(({ path, via }) => !via && !isFolder(path))) {
    const root = rootOf(file.path);
    if (root) byRoot.set(root, [...(byRoot.get(root) ?? []), file]);
  }
  return byRoot;
}
