import { Agent, useAgent } from '@agent-bundle/runtime';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import type { ReactNode } from 'react';
import { authorsOf, isPresent } from '../domain/agents.ts';
import { pathOf } from '../domain/topology.ts';

export const description =
  'gives the unmerged changes of other agents in this repository, as [{ path, agent, worktree, active }]. With as="changes" you can filter them, or read your own copy of each path.';

export default function Changing(): ReactNode {
  const { snapshot, self } = useAgent().providers.agentTopology;
  const now = Date.now();
  const changes = Object.entries(snapshot.pieces).flatMap(([worktree, { changes }]) =>
    Object.keys(changes)
      .map(pathOf)
      .filter((path) => !looksLikeSecret(path))
      .flatMap((path) =>
        authorsOf(snapshot, worktree, path)
          .filter(({ id }) => id !== self.id)
          .map((author) => ({ path, agent: author.id, worktree, active: isPresent(author, now) })),
      ),
  );
  return <Agent.Json value={changes.sort((a, b) => a.path.localeCompare(b.path, 'en'))} />;
}
