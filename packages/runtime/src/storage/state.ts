import type { Module } from '../renderer/app.ts';
import type { StateDefinition } from '../state/definition.ts';
import type { Driver } from '../state/driver.ts';
import { createKernel, type Kernel } from '../state/kernel.ts';
import { EnteredGit, followDefinition, followGit, whileOutsideGit } from './follow.ts';
import { stateDirectory } from './location.ts';
import type { Mounting, StatePart } from './mount.ts';

/** Set by the test kit and `dev`: validate the whole state on every commit, however large it is. */
export const checkStateVariable = 'AGENT_BUNDLE_CHECK_STATE';

/**
 * Mounts the state that a module default-exports. The module loads on first use.
 *
 * @example
 * createStorage({ openDriver, state: statePart(() => import('./src/state.ts')) });
 */
export function statePart(load: () => Promise<Module>, checkAll = Boolean(process.env[checkStateVariable])): StatePart {
  const kernels = new WeakMap<Driver, { defined: StateDefinition; kernel: Kernel }>();
  const limits = checkAll ? { validatedBytes: Infinity } : {};

  // A renderer loads the project's modules again for another environment.
  const definition = async (): Promise<StateDefinition> => (await load()).default as StateDefinition;

  async function open(mounting: Mounting): Promise<Kernel> {
    const [defined, driver] = [await definition(), await mounting.driver(stateDirectory)];
    const slot = { driver, id: defined.id };
    await followGit(mounting, defined, slot);
    if (kernels.get(driver)?.defined !== defined) {
      await followDefinition(mounting, defined, slot);
      const { lifetime, workspace, cwd } = await mounting.whereabouts();
      const mayMove = lifetime === 'workspace-durable' && !workspace.available && !mounting.isShared;
      const kernel = createKernel(defined, mayMove ? whileOutsideGit(driver, cwd) : driver, limits);
      kernels.set(driver, { defined, kernel });
    }
    return kernels.get(driver)!.kernel;
  }

  const mount: StatePart['mount'] = (mounting) => {
    let opened: Promise<Kernel> | undefined;

    async function use<Result>(work: (kernel: Kernel) => Promise<Result>): Promise<Result> {
      mounting.assertOpen();
      opened ??= open(mounting).catch((error: unknown) => {
        opened = undefined;
        throw error;
      });
      try {
        return await work(await opened);
      } catch (error) {
        if (!(error instanceof EnteredGit)) throw error;
        mounting.findWorkspaceAgain();
        opened = undefined;
        return use(work);
      }
    }

    return {
      read: (options) => use((kernel) => kernel.read(options)),
      async dispatch(name, payload, options) {
        const replayKey = mounting.replay.keyFor(`dispatch ${name}`);
        return use((kernel) => kernel.dispatch(name, payload, { ...options, replayKey }));
      },
      changes: (after) => use((kernel) => kernel.changes(after)),
      compact: () => use((kernel) => kernel.compact()),
    };
  };
  return { mount, lifetime: async () => (await definition()).lifetime };
}
