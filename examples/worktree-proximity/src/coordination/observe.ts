import { agent } from '@agent-bundle/runtime';
import { isNews } from '../domain/agents.ts';
import type { ChangeUpdate } from '../domain/changes.ts';
import { nameIn } from '../domain/clones.ts';
import type { Sighting, Snapshot } from '../domain/topology.ts';

interface Observation extends Pick<Sighting, 'activity'>, Partial<Pick<Sighting, 'status' | 'editing'>> {
  /** Files that the agent writes. */
  changes?: ChangeUpdate[];
  occasion?: 'shell' | 'clear' | 'exit';
}

/** Records what the calling agent is doing, and gives the topology with that in it. */
export async function observe(observation: Observation): Promise<Snapshot> {
  const { activity, status = 'working', editing = [], changes = [], occasion = null } = observation;
  const { state, providers } = await agent();
  const { snapshot, self } = providers.agentTopology;
  if (!providers.gitWorktree) return snapshot;

  const worktree = nameIn(providers.gitWorktree.clone, providers.gitWorktree.root);
  const seen = { ...self, worktree, status, activity, editing, seenAt: Date.now() };
  if (changes.length === 0 && !isNews(snapshot, seen)) return snapshot;
  const authored = changes.map((change) => ({ ...change, author: { id: self.id, at: seen.seenAt } }));
  return (await state.dispatch('observed', { agent: seen, changes: authored, occasion })).state;
}
