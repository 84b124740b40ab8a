import { mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { git } from '@agent-bundle/runtime/git';
import { removePath } from '@agent-bundle/runtime/platform';
import { linkDependencies } from './dependencies.ts';

interface Source {
  repository: string;
  objects?: string[];
  worktrees: string[];
  signal?: AbortSignal;
}

/** Writes a tree's files into an emptied scratch folder, through an index of its own, and gives their root. */
export async function layOut(
  tree: string,
  scratch: string,
  { repository, objects = [], worktrees, signal }: Source,
): Promise<string> {
  const [root, index] = [join(scratch, 'tree'), join(scratch, 'index')];
  for (const path of [root, index]) removePath(path);
  mkdirSync(root);
  const gitDirectory = (await git(['rev-parse', '--absolute-git-dir'], { cwd: repository, signal })).replace(/\n$/, '');
  const env = {
    GIT_DIR: gitDirectory,
    GIT_WORK_TREE: root,
    GIT_INDEX_FILE: index,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: objects.map((folder) => JSON.stringify(folder)).join(delimiter),
    // Either would download into the person's repository.
    GIT_LFS_SKIP_SMUDGE: '1',
    GIT_NO_LAZY_FETCH: '1',
  };
  const whole = ['-c', 'core.sparseCheckout=false', '-c', 'index.sparse=false'];
  await git([...whole, 'read-tree', '--reset', '-u', '--no-recurse-submodules', tree], { cwd: root, env, signal });
  const paths = (await git(['ls-files', '-z'], { cwd: root, env, signal })).split('\0');
  for (const worktree of worktrees) await linkDependencies(worktree, root, paths);
  return root;
}
