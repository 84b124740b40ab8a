import { sep } from 'node:path';
import { findWorkspace, type ProviderContext, type ToolFile } from '@agent-bundle/runtime';

/** The files that a call changed in the agent's project, by the worktree that holds them. */
export default function edits({ event, workspace }: ProviderContext): Map<string, ToolFile[]> {
  const byRoot = new Map<string, ToolFile[]>();
  if (event?.name !== 'tool/after' || event.tool.ok === false) return byRoot;

  const rootOf = (path: string): string | undefined => {
    if (!workspace.available) return path.startsWith(event.cwd + sep) ? event.cwd : undefined;
    const holder = findWorkspace(path);
    return holder.available && holder.value.commonDir === workspace.value.commonDir ? holder.value.root : undefined;
  };
  for (const file of event.tool.files) {
    const root = rootOf(file.path);
    if (root) byRoot.set(root, [...(byRoot.get(root) ?? []), file]);
  }
  return byRoot;
}
