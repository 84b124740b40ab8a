import type { ProviderContext } from '@agent-bundle/runtime';
import { type Store, storeAt } from '../coordination/stores.ts';
import { standInFor } from '../domain/agents.ts';
import type { Sighting, Snapshot } from '../domain/topology.ts';
import { worktreeOf } from '../git/family.ts';
import definition from '../state.ts';

export type Self = Pick<Sighting, 'id' | 'host' | 'session' | 'identified' | 'parent'>;

export interface AgentTopology {
  /** The agents, their work and their warnings, as they stood when the request began. */
  snapshot: Snapshot;
  revision: number;
  self: Self;
  state: Store;
}

export default async function agentTopology(context: ProviderContext): Promise<AgentTopology> {
  const self = identify(context);
  // Outside a repository there is nothing to collide with, and no reason to open a store.
  if (!context.workspace.available) return { snapshot: definition.initial, revision: 0, self, state: context.state };
  const own = await context.state.read();
  const home = own.state.home && !context.machine && worktreeOf(own.state.home);
  const state = home ? storeAt(home.root) : context.state;
  const { state: snapshot, revision } = home ? await state.read() : own;
  return { snapshot, revision, self, state };
}

function identify({ host, session: hostSession, actor }: ProviderContext): Self {
  const session = `${host}:${hostSession.available ? hostSession.value.id : '?'}`;
  if (actor.available) return { id: actor.value.id, host, session, identified: true, parent: actor.value.parent };
  return { id: standInFor(session), host, session, identified: false, parent: actor };
}
