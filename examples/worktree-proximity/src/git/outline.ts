import { hash } from 'node:crypto';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import { diffLines, splitLines } from '../domain/line-diff.ts';
import { findPackageChanges, isManifest } from '../domain/manifests.ts';
import { limits, type Outline } from '../domain/topology.ts';
import { absent, actOf, isSame, type Version } from '../domain/versions.ts';
import { mergeBase } from './checkouts.ts';
import { asCommitted, isIgnored, readCommitted } from './files.ts';
import { ask } from './run.ts';

/** The likeliest to be the branch that every clone merges into come first. */
const TRUNKS = ['refs/remotes/origin/HEAD', 'refs/remotes/origin/main', 'refs/remotes/origin/master', '@{upstream}'];

const digestOf = (text: string | null | undefined): string => hash('sha256', JSON.stringify([text])).slice(0, 16);

/** Where a worktree left the remote's default branch. Clones cannot see each other's commits, so each measures from there. */
export function remoteFork(root: string): string | undefined {
  const commitAt = (name: string): string | undefined =>
    ask(root, ['rev-parse', '--verify', '--quiet', name])?.toString().trim();
  const head = commitAt('HEAD');
  if (!head) return undefined;
  for (const name of TRUNKS) {
    const trunk = commitAt(name);
    if (trunk) return mergeBase(root, [head, trunk]) ?? head;
  }
  return head;
}

/** A worktree's file beside what it was at the fork point. */
export function sinceFork(
  root: string,
  fork: string | undefined,
  path: string,
  working: Version,
): [base: Version, side: Version] {
  const base = fork ? readCommitted(root, fork, path) : absent;
  return [base, asCommitted(root, path, working, base)];
}

/** All that other clones learn of a change. Null if there is none, or git ignores the file. */
export function outlineOf(root: string, fork: string | undefined, path: string, working: Version): Outline | null {
  const [base, side] = sinceFork(root, fork, path, working);
  if (isSame(base, side) || (base.kind === 'absent' && isIgnored(root, path))) return null;
  const kind = side.kind === 'text' && base.kind !== 'absent' ? base.kind : side.kind;
  const hunks = kind === 'text' ? diffLines(splitLines(base.content ?? ''), splitLines(side.content!)) : [];
  // Past the limit, the rest count as one.
  const rest = hunks.splice(limits.hunksPerFile - 1);
  const [first, last] = [rest[0], rest.at(-1)];
  if (first && last) hunks.push({ base: [first.base[0], last.base[1]], side: [first.side[0], last.side[1]] });
  const packages = isManifest(path) ? findPackageChanges(path, base, side) : [];
  return {
    act: actOf(base, side),
    kind,
    // A digest would let someone test guesses at a secret.
    digest: kind === 'huge' || (looksLikeSecret(path) && kind !== 'absent') ? null : digestOf(side.content),
    hunks: hunks.map((hunk) => ({ base: [...hunk.base], side: [...hunk.side] })),
    packages: packages?.map(([name, wanted]) => ({ name, digest: digestOf(wanted) })) ?? null,
  };
}
