import { digest } from '../../state/rows.ts';
import { stateDirectory, type Whereabouts } from '../location.ts';
import { homeId, machineId } from './machine.ts';
import { repositoryName } from './repository.ts';

/**
 * The name in a shared database of the store that would otherwise lie in `directory`. Only a remote, or the user's
 * `storeId`, can make two machines meet: every other name holds something random.
 */
export function sharedStoreName(whereabouts: Whereabouts, directory: string, storeId: string | undefined): string {
  const { plugin, workspace } = whereabouts;
  if (storeId) return `${plugin} id ${storeId}`;
  if (directory === stateDirectory({ ...whereabouts, lifetime: 'user-durable' }))
    return `${plugin} user ${homeId(plugin)}`;
  const repository = workspace.available && repositoryName(workspace.value.commonDir);
  return repository ? `${plugin} repository ${repository}` : `${plugin} folder ${digest(machineId(plugin), directory)}`;
}
