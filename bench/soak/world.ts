import type { ChildProcess } from 'node:child_process';
import type { Sandbox, ScratchProject, SimulatedPlugin } from 'agent-bundle/test';

export type Store = 'state' | 'database';

export interface Counter {
  /** As the last confirmed commit left it. */
  count: number;
  /** Commits since then whose answer never came, each of which may have landed. */
  inDoubt: number;
}

export interface Agent {
  id: string;
  session: string;
  plugin: SimulatedPlugin;
  repo: string;
  worktree: string;
  counters: Record<Store, Counter>;
}

export interface World {
  sandbox: Sandbox;
  project: ScratchProject;
  agents: Agent[];
  launchers: Set<ChildProcess>;
  /** Who each note was sent to, whether or not the sender heard back. */
  addressees: Map<string, string>;
  /** Notes whose publishing was confirmed. */
  promised: Set<string>;
  received: Set<string>;
  /** Everything that happened, by name. */
  counts: Map<string, number>;
  violations: string[];
}

export function tally({ counts }: World, what: string): void {
  counts.set(what, (counts.get(what) ?? 0) + 1);
}
