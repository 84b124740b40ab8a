import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '@agent-bundle/runtime/git';
import type { Conflict } from './merge-tree.ts';
import { MODES } from './trees.ts';

/**
 * Whether both sides have moved a submodule forward along one line, which git merges. A scratch merge cannot tell,
 * because no submodule is checked out there, so this asks the checkouts in some worktrees.
 */
export async function isFastForward({ names, base, sides }: Conflict, roots: string[]): Promise<boolean> {
  const entries = [base, ...sides];
  if (!entries.every((entry) => entry?.mode === MODES.submodule)) return false;
  const [start, ours, theirs] = entries.map((entry) => entry!.id) as [string, string, string];
  for (const cwd of roots.map((root) => join(root, names[0]!)).filter((path) => existsSync(join(path, '.git')))) {
    // A checkout that lacks one of the commits exits with 128.
    const forkOf = async (a: string, b: string): Promise<string> =>
      (await git(['merge-base', a, b], { cwd, accept: [1, 128] })).trim();
    const earlier = await forkOf(ours, theirs);
    if ([ours, theirs].includes(earlier) && (await forkOf(start, earlier)) === start) return true;
  }
  return false;
}
