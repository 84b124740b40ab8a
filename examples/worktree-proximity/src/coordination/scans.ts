import { basename } from 'node:path';
import { agent, useAgent } from '@agent-bundle/runtime';
import { compareScan, workedPaths } from '../domain/changes.ts';
import { distinct, overlapsIn, questionsAbout } from '../domain/questions.ts';
import { type Checkout, listCheckouts } from '../git/checkouts.ts';
import { scanCheckout } from '../git/scan.ts';
import { useWorktree } from '../worktree.ts';
import { recordImports } from './imports.ts';
import { review } from './review.tsx';

const timeout = 120;

/** Looks at every worktree, once the answer has gone. That finds what people, or agents without the plugin, changed. */
export function scanAllLater(): void {
  if (useWorktree()) useAgent().defer(() => scan(() => true), { key: 'scan all', timeout });
}

/** Looks at the agent's worktree once the answer has gone, and at any other that its shell command names. */
export function scanLater(command?: string): void {
  const own = useWorktree()?.root;
  if (!own) return;
  const { defer, providers } = useAgent();
  const { snapshot, self } = providers.agentTopology;
  const named = Object.keys(snapshot.worktrees).filter((root) => root !== own && command?.includes(basename(root)));
  const since = command === undefined ? undefined : snapshot.agents[self.id]?.shell?.first;
  const roots = [own, ...named];
  const key = ['scan', self.id, since !== undefined, ...named.map((root) => basename(root))].join(' ').slice(0, 200);
  defer(() => scan((root) => roots.includes(root), since ? { id: self.id, since, roots } : undefined), {
    key,
    timeout,
  });
}

interface ShellCalls {
  id: string;
  since: number;
  roots: string[];
}

async function scan(isWanted: (root: string) => boolean, shell?: ShellCalls): Promise<void> {
  const { state, providers } = await agent();
  const { snapshot: before } = providers.agentTopology;
  const checkouts = [...listCheckouts(useWorktree()!).values()];
  const removed = Object.keys(before.worktrees).filter((known) => !checkouts.some(({ root }) => root === known));
  if (removed.length > 0) await state.dispatch('removed', { worktrees: removed });

  // The main worktree's head is what all others are measured from, and their heads are what it is measured from.
  const moved = checkouts.filter(({ root, head }) => before.worktrees[root]?.head !== head);
  const isDue = (checkout: Checkout): boolean =>
    isWanted(checkout.root) || moved.some((other) => other === checkout || other.isMain || checkout.isMain);
  const due = checkouts.filter(isDue);
  for (const checkout of due)
    await scanOne(checkout, checkouts, shell?.roots.includes(checkout.root) ? shell : undefined);

  const roots = due.map(({ root }) => root);
  const { state: scanned } = await state.read();
  await recordImports(roots.flatMap((worktree) => workedPaths(scanned, worktree).map((path) => ({ worktree, path }))));
  const { state: snapshot } = await state.read();
  const orphaned = Object.values(snapshot.overlaps).filter(({ worktrees }) =>
    worktrees.some((root) => !snapshot.worktrees[root]),
  );
  const questions = roots.flatMap((root) => [
    ...overlapsIn(snapshot, root),
    ...questionsAbout(snapshot, root, workedPaths(snapshot, root)),
  ]);
  await review(snapshot, distinct([...orphaned, ...questions]));
}

async function scanOne(checkout: Checkout, all: Checkout[], shell?: ShellCalls): Promise<void> {
  const { state, signal } = await agent();
  const { root, head } = checkout;
  const at = Date.now();
  const files = await scanCheckout(checkout, all, signal);
  const { state: snapshot } = await state.read();
  const { updates, dropped } = compareScan(snapshot, root, files, shell);
  if (updates.length + dropped.length === 0 && snapshot.worktrees[root]?.head === head) return;
  await state.dispatch('scanned', { worktree: root, head, at, changes: updates, dropped });
}
