// Giving up a merge, a rebase or their like resets the files, and so takes the agent's own changes too.
import { join } from 'node:path';
import { ask, type Finding } from '../../finding.ts';
import { describeWork, rootOf, workIn } from '../../work.ts';
import { askGit, type GitRule, type GitStep, isCommit } from './call.ts';

/** `head` names the commit that is being brought in. What it changes, and the conflicts in that, are meant to go. */
async function abort(step: GitStep, head: string): Promise<Finding[]> {
  const { command, place, has } = step;
  if (!has('abort', 'skip') || !(await isCommit(step, head))) return [];
  const root = (await rootOf(command, place))!;
  const range = head === 'MERGE_HEAD' ? [`HEAD...${head}`] : [`${head}^`, head];
  const listing = await askGit(step, 'diff', '--name-only', '-z', '--no-renames', '--no-relative', ...range, '--');
  const incoming = new Set(listing?.split('\0').map((name) => join(root, name)));
  // Only a rebase resets the files that are not staged.
  const isReset = (status: string): boolean => head === 'REBASE_HEAD' || status[0] !== ' ';
  const own = (await workIn(command, [], step)).filter(
    ({ kind, path, status }) => kind === 'changed' && isReset(status) && !status.includes('U') && !incoming.has(path),
  );
  if (own.length === 0) return [];
  return ask(
    'git',
    `Giving up this ${command.args[0]} also discards ${describeWork(own, place)}. Copy it elsewhere first, or ask the user.`,
  );
}

export const abortRules: Record<string, GitRule> = {
  merge: { valued: 'm', judge: (step) => abort(step, 'MERGE_HEAD') },
  rebase: { judge: (step) => abort(step, 'REBASE_HEAD') },
  'cherry-pick': { judge: (step) => abort(step, 'CHERRY_PICK_HEAD') },
  revert: { judge: (step) => abort(step, 'REVERT_HEAD') },
};
