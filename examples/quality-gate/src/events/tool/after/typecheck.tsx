import { Agent, agent } from '@agent-bundle/runtime';
import { commandFor } from '../../../commands.ts';
import { findFailure } from '../../../run.ts';

export const config = { tools: ['edit'] } as const;

export default async function CheckTypes(): Promise<null> {
  const { providers, settings, defer } = await agent();
  for (const root of providers.edits.keys()) {
    const command = commandFor('typecheckCommand', settings, root);
    if (!command) continue;
    defer(
      async ({ signal }) => {
        const failure = await findFailure(command, { cwd: root, signal });
        return failure && <Agent.Text>{`The type check failed after your edit.\n${failure}`}</Agent.Text>;
      },
      // The next edit cancels a check that it has made stale.
      { key: `typecheck ${root}` },
    );
  }
  return null;
}
