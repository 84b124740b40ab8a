import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findWorkspace, localPaths } from '@agent-bundle/runtime/host';
import { resolvePath, withSlashes } from '@agent-bundle/runtime/paths';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import { folderStore } from './folder.ts';
import { ignoreRules } from './ignore-rules.ts';
import type { Store } from './store.ts';

/**
 * A checkout as an agent may see it: without `.git`, ignored files, other worktrees, or files that look like secrets.
 * Its ignore rules cannot be changed through it. They are read once, so make a new store for each run.
 *
 * @example
 * const vfs = createVfs([{ at: root, store: worktreeStore(root) }], root);
 */
export function worktreeStore(folder: string): Store {
  const root = localPaths.followLinks(realpathSync(folder), folder);
  // The rules of the folders above it apply too.
  const workspace = findWorkspace(root);
  const top = workspace.available ? workspace.value.root : root;
  const rules = ignoreRules(top);
  // The rules go by a file's name, and macOS finds `secret` under `ſecret` too.
  const onDisk = (path: string): string => localPaths.trueSpelling(join(root, path), root);
  const fromTop = (real: string): string => withSlashes(real.slice(join(top, '/').length));

  return {
    ...folderStore(root),
    withholds(path, kind) {
      const isFolder = kind === 'directory';
      const real = onDisk(path);
      if (basename(real).toLowerCase() === '.git' || (isFolder && isGitDirectory(real))) return 'it belongs to git';
      // A folder named like a secret file, such as `credentials/`, is usually source code.
      if (looksLikeSecret(isFolder ? `${real}/` : real)) return 'it looks like a secret';
      if (rules.ignores(fromTop(real), isFolder)) return 'git ignores it';
      return isFolder && isLinkedWorktree(real) ? 'it is in another worktree' : undefined;
    },
    protects: (path) => (rules.dependOn(fromTop(onDisk(path))) ? 'it decides what git ignores' : undefined),
  };
}

/** A bare clone, or a checkout's own directory under another name. Its `config` may hold a token. */
function isGitDirectory(folder: string): boolean {
  return ['HEAD', 'objects', 'refs'].every((name) => existsSync(`${folder}/${name}`));
}

function isLinkedWorktree(folder: string): boolean {
  const marker = join(folder, '.git');
  if (!existsSync(marker) || !statSync(marker).isFile()) return false;
  const gitDir = resolvePath(folder, readFileSync(marker, 'utf8').replace(/^gitdir: |\s+$/g, ''));
  // A submodule's path may go through `worktrees` too, but only a submodule has objects of its own.
  return basename(dirname(gitDir)) === 'worktrees' && !existsSync(join(gitDir, 'objects'));
}
