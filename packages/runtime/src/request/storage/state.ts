import type { Driver } from '../../store/driver.ts';
import { stateDirectory } from '../../store/location/directories.ts';
import type { StateDefinition } from '../../store/state/definition.ts';
import { createKernel, type Kernel } from '../../store/state/kernel.ts';
import { checkStateVariable } from '../../store/state/limits.ts';
import type { Module } from '../app.ts';
import type { StoreAccess, StatePart } from './create.ts';
import { EnteredGit, followDefinition, followGit, whileOutsideGit } from './follow.ts';

/**
 * Gives requests the state that a module default-exports. The module loads on first use.
 *
 * @example
 * createStorage({ openDriver, state: statePart(() => import('./src/state.ts')) });
 */
export function statePart(load: () => Promise<Module>, checkAll = Boolean(process.env[checkStateVariable])): StatePart {
  const kernels = new WeakMap<Driver, { defined: StateDefinition; kernel: Kernel }>();
  const limits = checkAll ? { validatedBytes: Infinity } : {};

  // A renderer loads the project's modules again for another environment.
  const definition = async (): Promise<StateDefinition> => (await load()).default as StateDefinition;

  async function openKernel(access: StoreAccess): Promise<Kernel> {
    const [defined, driver] = [await definition(), await access.driver(stateDirectory)];
    const target = { driver, id: defined.id };
    await followGit(access, defined, target);
    if (kernels.get(driver)?.defined !== defined) {
      await followDefinition(access, defined, target);
      const { lifetime, workspace, cwd } = await access.storeKey();
      const mayMove = lifetime === 'workspace-durable' && !workspace.available && !access.isShared;
      const kernel = createKernel(defined, mayMove ? whileOutsideGit(driver, cwd) : driver, limits);
      kernels.set(driver, { defined, kernel });
    }
    return kernels.get(driver)!.kernel;
  }

  const open: StatePart['open'] = (access) => {
    let opened: Promise<Kernel> | undefined;

    async function use<Result>(work: (kernel: Kernel) => Promise<Result>): Promise<Result> {
      access.assertOpen();
      opened ??= openKernel(access).catch((error: unknown) => {
        opened = undefined;
        throw error;
      });
      try {
        return await work(await opened);
      } catch (error) {
        if (!(error instanceof EnteredGit)) throw error;
        access.findWorkspaceAgain();
        opened = undefined;
        return use(work);
      }
    }

    return {
      read: (options) => use((kernel) => kernel.read(options)),
      async dispatch(name, payload, options) {
        const replayKey = access.replay.keyFor(`dispatch ${name}`);
        return use((kernel) => kernel.dispatch(name, payload, { ...options, replayKey }));
      },
      changes: (after) => use((kernel) => kernel.changes(after)),
      compact: () => use((kernel) => kernel.compact()),
    };
  };
  return { open, lifetime: async () => (await definition()).lifetime };
}
