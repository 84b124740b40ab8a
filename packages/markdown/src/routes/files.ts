import { useAgent } from '@agent-bundle/runtime';
import { createVfs, type Vfs } from '../vfs/vfs.ts';
import { worktreeStore } from '../vfs/worktree.ts';

/** The calling agent's worktree, or outside git its directory. It keeps its real path, so absolute paths work. */
export function callerFiles(allow: readonly string[]): Vfs {
  const { workspace } = useAgent();
  const root = workspace.available ? workspace.value.root : process.cwd();
  return createVfs([{ at: root, store: worktreeStore(root), writable: allow.includes('write') }], root);
}
