import { useAgent } from '@agent-bundle/runtime';
import { cloneOf, folderOf } from '../domain/clones.ts';
import { type Snapshot, STALE_MS } from '../domain/topology.ts';
import { worktreeOf } from '../git/family.ts';
import type { SurveyOptions } from '../git/survey.ts';

/** What this machine can read of the work in a topology. */
export interface Machine {
  /** The caller's clone, and the others in which an agent has worked of late. */
  clones: SurveyOptions['clones'];
  /** The machine that holds a piece. Undefined for one whose clone has long been silent. */
  machineOf(piece: string): string | undefined;
  isHere(piece: string): boolean;
}

export function machineIn({ agents }: Snapshot): Machine {
  const { machine = '', providers } = useAgent();
  const { root, commonDir, idOfClone } = providers.gitWorktree!;
  const clones = new Map([[commonDir, { root, commonDir, id: idOfClone(commonDir) }]]);
  const machines = new Map([undefined, idOfClone(commonDir)].map((id) => [id, machine]));

  for (const { clone, worktree, seenAt } of Object.values(agents)) {
    if (Date.now() - seenAt > STALE_MS) continue;
    // An agent that an older build recorded has no machine, and its clone stands for one.
    if (clone || !machines.has(cloneOf(worktree)))
      machines.set(cloneOf(worktree), clone ? (clone.machine ?? machine) : cloneOf(worktree)!);
    if (!clone || (clone.machine ?? '') !== machine || clones.has(clone.commonDir)) continue;
    const found = worktreeOf({ root: folderOf(worktree), commonDir: clone.commonDir });
    if (found) clones.set(clone.commonDir, { ...found, id: idOfClone(clone.commonDir) });
  }
  const machineOf = (piece: string): string | undefined => machines.get(cloneOf(piece));
  return { clones: [...clones.values()], machineOf, isHere: (piece) => machineOf(piece) === machine };
}
