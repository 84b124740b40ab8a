import { realpathSync } from 'node:fs';
import { problem } from '../platform/problems.ts';
import type { AgentContext } from './context.ts';
import { currentPlace } from './place.ts';

/**
 * Runs `task` with the state and notices of the repository that holds a directory. `openDatabase` in it opens that repository's.
 *
 * @example
 * const { state } = await inWorkspace(superproject, ({ state }) => state.read());
 */
export async function inWorkspace<Result>(
  directory: string,
  task: (context: Pick<AgentContext, 'state' | 'notices' | 'workspace'>) => Result,
): Promise<Awaited<Result>> {
  const scope = currentPlace().openAt?.(realpathSync.native(directory));
  if (!scope) throw problem('no-request', 'There is no request here.');
  try {
    return await scope.run(task, []);
  } finally {
    await scope.close();
    await scope.storage?.settle(false);
  }
}
