import { type Host, releaseBranch } from '@agent-bundle/hosts';
import { problem } from '@agent-bundle/runtime/platform';
import { artifactFolder } from '../compiler/emit/write.ts';
import { askGit, runGit } from './git.ts';

export interface Released {
  host: string;
  branch: string;
  status: 'pushed' | 'up to date';
}

/**
 * Gives each host a branch on the remote whose root is that host's committed build. A branch only moves forward,
 * so that every clone of it can pull. No local branch or file changes.
 */
export function pushBranches(root: string, remote: string, hosts: Host[], message: string): Released[] {
  const steps = hosts.map(({ name: host }) => {
    const branch = releaseBranch(host);
    const tree = runGit(root, 'rev-parse', `HEAD:./${artifactFolder}/${host}`);
    const tip = fetchTip(root, remote, branch);
    if (tip && runGit(root, 'rev-parse', `${tip}^{tree}`) === tree) return { host, branch };
    return { host, branch, commit: runGit(root, 'commit-tree', tree, ...(tip ? ['-p', tip] : []), '-m', message) };
  });
  const updates = steps.flatMap(({ branch, commit }) => (commit ? `${commit}:refs/heads/${branch}` : []));
  if (updates.length > 0) runGit(root, 'push', '--', remote, ...updates);
  return steps.map(({ host, branch, commit }) => ({ host, branch, status: commit ? 'pushed' : 'up to date' }));
}

function fetchTip(root: string, remote: string, branch: string): string | undefined {
  const ref = `refs/heads/${branch}`;
  if (!runGit(root, 'ls-remote', '--', remote, ref)) return undefined;
  runGit(root, 'fetch', '--no-tags', '--', remote, ref);
  const tip = runGit(root, 'rev-parse', 'FETCH_HEAD');
  if (askGit(root, 'cat-file', '-e', `${tip}:.generated.json`) !== undefined) return tip;
  throw problem('release-refused', `The remote's branch ${branch} holds something other than a build.`, 'Rename it.');
}
