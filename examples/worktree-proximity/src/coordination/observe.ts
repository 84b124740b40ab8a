import { agent } from '@agent-bundle/runtime';
import { isNews } from '../domain/agents.ts';
import type { Edit } from '../domain/pieces.ts';
import type { Sighting, Snapshot } from '../domain/topology.ts';

interface Observation extends Pick<Sighting, 'activity'>, Partial<Pick<Sighting, 'status' | 'editing'>> {
  /** Files that the agent writes. */
  edits?: Edit[];
  occasion?: 'shell' | 'clear' | 'exit';
}

/** Records what the calling agent is doing, and gives the topology with that in it. */
export async function observe(observation: Observation): Promise<Snapshot> {
  const { activity, status = 'working', editing = [], edits = [], occasion = null } = observation;
  const { providers, machine = null } = await agent();
  const { snapshot, self, state } = providers.agentTopology;
  if (!providers.gitWorktree) return snapshot;

  const { id: worktree, commonDir } = providers.gitWorktree;
  const seen = { ...self, worktree, clone: { commonDir, machine }, status, activity, editing, seenAt: Date.now() };
  if (edits.length === 0 && !isNews(snapshot, seen)) return snapshot;
  return (await state.dispatch('observed', { agent: seen, edits, occasion })).state;
}
