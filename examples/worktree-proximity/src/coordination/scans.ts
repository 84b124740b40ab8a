import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { agent, useAgent } from '@agent-bundle/runtime';
import { compareScan, isInFlux, type ShellCalls, workedPaths } from '../domain/changes.ts';
import { cloneOf, folderOf, goneWorktrees, nameIn } from '../domain/clones.ts';
import { isModule } from '../domain/modules/links.ts';
import { questionsAfterScan } from '../domain/questions.ts';
import { changeAt, limits } from '../domain/topology.ts';
import { type Checkout, listCheckouts } from '../git/checkouts.ts';
import { remoteFork } from '../git/outline.ts';
import { scanCheckout } from '../git/scan.ts';
import { useWorktree } from '../worktree.ts';
import { recordImports } from './imports.ts';
import { outline } from './outlines.ts';
import { review } from './review.tsx';

/** Looks at every worktree, once the answer has gone. That finds what people, or agents without the plugin, changed. */
export function scanAllLater(): void {
  if (useWorktree()) useAgent().defer(() => scan(), { key: 'scan all' });
}

/** Looks at the agent's own worktree, once the answer has gone. */
export function scanLater(): void {
  const own = useWorktree()?.root;
  if (own) useAgent().defer(() => scan([own]), { key: 'scan' });
}

/** Looks for what a shell command wrote, in the agent's worktree and in any other that the command names. */
export function scanAfterShell(command: string): void {
  const own = useWorktree()?.root;
  if (!own) return;
  const { defer, providers } = useAgent();
  const { snapshot, self } = providers.agentTopology;
  const inClone = Object.keys(snapshot.worktrees).filter((name) => cloneOf(name) === providers.gitWorktree?.clone);
  const roots = [own, ...inClone.map(folderOf).filter((root) => command.includes(basename(root)))];
  const shell = { id: self.id, since: snapshot.agents[self.id]?.shell?.first ?? Date.now() };
  defer(() => scan(roots, shell), { key: JSON.stringify([self.id, ...new Set(roots)]) });
}

async function scan(wanted?: string[], shell?: ShellCalls): Promise<void> {
  const { state, providers, signal } = await agent();
  const { snapshot: known } = providers.agentTopology;
  if (!providers.gitWorktree) return;
  const { clone } = providers.gitWorktree;
  const nameOf = ({ root }: Checkout): string => nameIn(clone, root);
  const checkouts = [...listCheckouts(providers.gitWorktree).values()];
  const removed = goneWorktrees(known, checkouts.map(nameOf), Date.now());
  if (removed.length > 0) await state.dispatch('removed', { worktrees: removed });

  // The main worktree's head is what all others are measured from, and their heads are what it is measured from.
  const moved = checkouts.filter((checkout) => known.worktrees[nameOf(checkout)]?.head !== checkout.head);
  const isStale = (own: Checkout): boolean => moved.some((other) => other === own || other.isMain || own.isMain);
  const scanned: string[] = [];
  for (const checkout of checkouts) {
    const isWanted = wanted?.includes(checkout.root) ?? true;
    if (!isWanted && !isStale(checkout)) continue;
    try {
      await scanOne(nameOf(checkout), checkout, checkouts, isWanted ? shell : undefined);
      scanned.push(nameOf(checkout));
    } catch (error) {
      signal.throwIfAborted();
      // One that is broken, or is being removed just now, must not hide the others.
      console.error(`Could not scan ${checkout.root}:`, error);
    }
  }
  const { state: snapshot } = await state.read();
  await review(snapshot, questionsAfterScan(snapshot, scanned));
}

async function scanOne(worktree: string, checkout: Checkout, all: Checkout[], shell?: ShellCalls): Promise<void> {
  const { state, signal } = await agent();
  const { root, head, branch } = checkout;
  const at = Date.now();
  const files = await scanCheckout(checkout, all, signal, cloneOf(worktree) && remoteFork(root));
  const outlines = await outline(files.slice(0, limits.outlinesPerWorktree).map(({ path }) => ({ worktree, path })));
  let { state: snapshot } = await state.read();
  const { updates: changes, dropped } = compareScan(snapshot, worktree, files, shell);
  for (const update of outlines) {
    const isKnown = isDeepStrictEqual(update.outline, changeAt(snapshot, worktree, update.path)?.outline);
    if (!isKnown && !isInFlux(snapshot, worktree, update.path, at)) changes.push(update);
  }
  const known = snapshot.worktrees[worktree];
  if (changes.length + dropped.length > 0 || known?.head !== head || known.branch !== branch) {
    snapshot = (await state.dispatch('scanned', { worktree, head, branch, at, changes, dropped })).state;
  }
  const modules = workedPaths(snapshot, worktree).filter(isModule).slice(-limits.modulesPerWorktree);
  await recordImports(modules.map((path) => ({ worktree, path })));
}
