import { git } from '@agent-bundle/runtime/git';
import { LRUCache } from 'lru-cache';
import type { Past } from '../domain/ownership.ts';
import { type Clone, type Ref, shortName } from './clone.ts';

const pasts = new LRUCache<string, Past>({ max: 5000 });

/** What the reflogs of some branches tell. Only those whose tip has moved are read again. */
export async function readPasts({ root, commonDir }: Clone, refs: Ref[]): Promise<Map<string, Past>> {
  const keyOf = ({ name, tip }: Ref): string => `${commonDir} ${name} ${tip}`;
  const found = new Map(
    refs.map((ref): [string, Past] => [
      ref.name,
      pasts.get(keyOf(ref)) ?? { made: [], rebases: [], borrowed: [], workedAt: 0 },
    ]),
  );
  const unread = refs.filter((ref) => !pasts.has(keyOf(ref)));
  if (unread.length === 0) return found;

  const args = ['log', '--walk-reflogs', '--date=unix', '--format=%gD %H %gs', '--ignore-missing', '--stdin'];
  const text = await git(args, { cwd: root, input: unread.map(({ name }) => `${name}\n`).join('') });
  for (const [, name, seconds, commit, subject] of text.matchAll(/^(\S+)@\{(\d+)\} (\w+) (.*)$/gm)) {
    const past = found.get(name!);
    if (past) note(past, shortName(name!), { commit: commit!, subject: subject!, at: Number(seconds) * 1000 });
  }
  for (const ref of unread) pasts.set(keyOf(ref), found.get(ref.name)!);
  return found;
}

const MADE = /^(commit|cherry-pick|revert|am)\b(?!: fast-forward)|^(merge|pull)\b.*: Merge made/;
const REBASED = /^(?:rebase|pull)\b.* onto (\w+)$/;
const MOVED = /^(?:branch: (?:Created from|Reset to) |reset: moving to |merge )([^\s:]+)/;

function note(
  past: Past,
  branch: string,
  { commit, subject, at }: { commit: string; subject: string; at: number },
): void {
  const onto = REBASED.exec(subject)?.[1];
  const source = MOVED.exec(subject)?.[1];
  if (onto || MADE.test(subject)) past.workedAt = Math.max(past.workedAt, at);
  if (onto) {
    past.rebases.push({ tip: commit, onto });
    if (subject.startsWith('rebase')) past.borrowed.push(onto);
  } else if (MADE.test(subject)) past.made.push(commit);
  // A branch's own copy on a remote is no other branch.
  else if (source && !source.endsWith(`/${branch}`)) past.borrowed.push(commit);
}
