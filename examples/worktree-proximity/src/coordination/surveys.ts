import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { agent, useAgent } from '@agent-bundle/runtime';
import { GitError } from '@agent-bundle/runtime/git';
import type { Finding, Kind } from '../domain/findings.ts';
import { printable } from '../domain/names.ts';
import { planTellings } from '../domain/telling.ts';
import { limits, overlap } from '../domain/topology.ts';
import { findMergeBreaks } from '../git/breaks.ts';
import type { SurveyOptions } from '../git/survey.ts';
import { useWorktree } from '../worktree.ts';
import { checkLater } from './checks.ts';
import { findInState, judgePairs, type Look, look } from './look.ts';
import { namesWorktree } from './mentions.ts';
import type { ShellCalls } from './record.ts';
import { joinFamily, type Store } from './stores.ts';
import { tell, tellLost } from './tell.tsx';

/** Looks at every worktree, once the answer has gone. That finds what people, or agents without the plugin, changed. */
export function surveyAllLater(): void {
  if (useWorktree()) useAgent().defer(() => review('all'), { key: 'survey all' });
}

/** Looks at the agent's own worktree, and at any that has moved or been edited, once the answer has gone. */
export function surveyLater(): void {
  const own = useWorktree()?.root;
  if (own) useAgent().defer(() => review([own]), { key: 'survey' });
}

/** Looks for what a shell command wrote, in the agent's worktree and in any other that the command names. */
export function surveyAfterShell(command: string): void {
  const own = useWorktree()?.root;
  if (!own) return;
  const { defer, providers } = useAgent();
  const { snapshot, self } = providers.agentTopology;
  const named = Object.values(snapshot.pieces).filter(
    ({ kind, root }) => kind === 'worktree' && command.includes(basename(root)),
  );
  const roots = [...new Set([own, ...named.map(({ root }) => root)])];
  // A needless look is harmless, but to take an agent for the author of another's files is not.
  const written = roots.filter((root) => root === own || namesWorktree(command, root, own));
  const shell = { id: self.id, since: snapshot.agents[self.id]?.shell?.first ?? Date.now(), roots: written };
  defer(() => review(roots, shell), { key: JSON.stringify([self.id, roots, written]) });
}

const ATTEMPTS = 3;

async function review(rescan: SurveyOptions['rescan'], shell?: ShellCalls): Promise<void> {
  const { signal, providers } = await agent();
  if (!providers.gitWorktree) return;
  try {
    const state = await joinFamily();
    for (let attempt = 1; ; attempt++) {
      const found = await look((await state.read()).state, rescan, shell);
      if (found.lost.length > 0) await tellLost(state, found.lost);
      await record(state, found);
      const isLast = attempt === ATTEMPTS;
      const conflicts = await judgePairs(found);
      if (!(await report(state, found, conflicts, ['conflict', 'packages', 'sharing'], isLast))) continue;
      // Parsing takes longer than merging, and no conflict should wait for it.
      if (!(await report(state, found, await judgePairs(found, findMergeBreaks), ['break'], isLast))) continue;
      checkLater();
      for (const [id, error] of found.failures) await noteFailure(error, id === providers.gitWorktree.id);
      return;
    }
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof GitError)) throw error;
    await noteFailure(error, true);
  }
}

async function record(state: Store, { updates, gone, machineOf }: Look): Promise<void> {
  for (const update of updates) await state.dispatch('surveyed', update);
  if (gone.length === 0) return;
  const { state: snapshot } = await state.read();
  const live = new Set(Object.keys(snapshot.pieces).map(machineOf));
  await state.dispatch('removed', {
    pieces: gone,
    machines: Object.keys(snapshot.overlaps).filter((machine) => !live.has(machine)),
  });
}

/** False if the work moved while it was being judged. The last attempt goes on regardless, but then ends no warning. */
async function report(state: Store, found: Look, own: Finding[], kinds: Kind[], isLast: boolean): Promise<boolean> {
  const { machine } = await agent();
  const { state: snapshot } = await state.read();
  const findings = [...own, ...findInState(snapshot, found).filter(({ kind }) => kinds.includes(kind))];
  const scope = { at: found.at, complete: kinds, unsure: new Set(found.failures.keys()) };

  if (machine) {
    const before = snapshot.overlaps[machine] ?? [];
    const all = [...before.filter(({ kind }) => !kinds.includes(kind)), ...own].sort((a, b) =>
      a.kind.localeCompare(b.kind),
    );
    const overlaps = all.slice(0, limits.overlapsPerMachine).map((finding) => overlap.parse(finding));
    if (!isDeepStrictEqual(overlaps, before)) await state.dispatch('judged', { machine, overlaps });
  }
  const tellings = planTellings(snapshot, findings, scope);
  if (tellings.length === 0) return true;
  const isCurrent = tellings.every(({ news, ended }) => news.length + ended.length === 0) || (await found.isCurrent());
  if (isCurrent || isLast) await tell(state, findings, isCurrent ? scope : { ...scope, complete: [] });
  return isCurrent || isLast;
}

/** Silence would pass for "no conflict", so an agent hears once that its work, or one that git refuses, goes unwatched. */
async function noteFailure(error: Error, isOwn: boolean): Promise<void> {
  const { notices, actor, providers } = await agent();
  console.error(error);
  const isRefusal = /dubious ownership|unsafe repository/.test(error.message);
  if (!actor.available || !(isOwn || isRefusal) || !existsSync(providers.gitWorktree!.root)) return;
  // Several calls run at once, and which of them fails first is chance.
  const cause = printable(
    error.message
      .replace(/^git \S+ failed /, 'Git failed ')
      .split('\n')[0]!
      .slice(0, 400),
  );
  const remedy = isRefusal
    ? 'Git refuses it until the user adds it to safe.directory.'
    : 'Tell the user if this lasts.';
  const content = `Unwatched: conflicts may go unreported. ${remedy} ${cause}`;
  const dedupeKey = hash('sha1', cause.replace(/[\da-f]{40,}/g, ''));
  await notices.publish({ recipient: { actorId: actor.value.id }, content, dedupeKey });
}
