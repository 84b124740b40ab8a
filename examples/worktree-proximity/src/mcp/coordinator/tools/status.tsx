import { Agent, agent } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { overview } from '../../../coordination/overview.ts';
import { describeTopology } from '../../../domain/status.ts';
import { worktree } from '../../../worktree.ts';

export const config = {
  description: 'Show the conflicts in this repository, and the agents at work: their worktrees, activity and notices.',
  annotations: { readOnlyHint: true },
};

export default async function Status(): Promise<ReactNode> {
  const here = await worktree();
  if (!here) return <Agent.Text>This directory is not in a git repository, so nothing is watched.</Agent.Text>;

  const { actor, notices, providers } = await agent();
  const { revision, self } = providers.agentTopology;
  const { snapshot, findings, unread } = await overview();
  const visible = actor.available ? [...(await notices.inbox()), ...(await notices.sent())] : [];
  const tree = describeTopology(snapshot, {
    revision,
    selfId: self.id,
    viewer: here.id,
    noticeStates: new Map(visible.map(({ id, state }) => [id, state])),
    findings,
    now: Date.now(),
  });
  return (
    <>
      <Agent.Text>{[tree, ...unread].join('\n')}</Agent.Text>
      {!actor.available && (
        <Agent.Text>Your identity is unavailable, so notice states are too: {actor.reason}</Agent.Text>
      )}
    </>
  );
}
