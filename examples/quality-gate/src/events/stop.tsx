import { Agent, agent, type EventProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { commandFor } from '../commands.ts';
import { findFailure } from '../run.ts';

export const config = { timeout: 600, providers: [] } as const;

export default async function RequirePassingTests({ event }: EventProps<'stop'>): Promise<ReactNode> {
  const { workspace, settings, signal } = await agent();
  const root = workspace.available ? workspace.value.root : event.cwd;
  const command = commandFor('testCommand', settings, root);
  const failure = command && (await findFailure(command, { cwd: root, signal }));
  if (!failure) return null;

  return (
    <>
      <Agent.Message>quality-gate: the tests fail.</Agent.Message>
      <Agent.Continue max={settings.maxAttempts}>
        {`The tests fail. Fix what your work broke, or tell the user why they still fail.\n${failure}`}
      </Agent.Continue>
    </>
  );
}
