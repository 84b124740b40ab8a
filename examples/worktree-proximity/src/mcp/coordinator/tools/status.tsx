import { Agent, agent } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { describeTopology } from '../../../domain/status.ts';
import { worktree } from '../../../worktree.ts';

export const config = {
  description: 'Show the agents at work in this repository: their worktrees, activity, overlaps and notices.',
  annotations: { readOnlyHint: true },
};

export default async function Status(): Promise<ReactNode> {
  const here = await worktree();
  if (!here) return <Agent.Text>This directory is not in a git repository, so nothing is watched.</Agent.Text>;

  const { actor, notices, providers } = await agent();
  const { snapshot, revision, self } = providers.agentTopology;
  const visible = actor.available ? [...(await notices.inbox()), ...(await notices.sent())] : [];
  const tree = describeTopology(snapshot, {
    revision,
    selfId: self.id,
    noticeStates: new Map(visible.map(({ id, state }) => [id, state])),
    branch: here.source(snapshot).branch,
    now: Date.now(),
  });
  return (
    <>
      <Agent.Text>{tree}</Agent.Text>
      {!actor.available && (
        <Agent.Text>Your identity is unavailable, so notice states are too: {actor.reason}</Agent.Text>
      )}
    </>
  );
}
