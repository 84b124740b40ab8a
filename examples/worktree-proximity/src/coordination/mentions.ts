import { basename, dirname, relative } from 'node:path';

/**
 * Whether a command that runs in the worktree `own` holds a path to another. A folder's name alone is not enough, since
 * it is often a branch's name too, or part of some word.
 */
export function namesWorktree(command: string, root: string, own: string): boolean {
  // One worktree may lie inside the other.
  const rest = withSlashes(command).replaceAll(`${withSlashes(own)}/`, '');
  return [`${basename(dirname(root))}/${basename(root)}`, withSlashes(relative(own, root))].some((path) =>
    rest
      .split(path)
      .slice(1)
      .some((after) => !/^[\w.-]/.test(after)),
  );
}

const withSlashes = (text: string): string => text.replaceAll('\\', '/');
