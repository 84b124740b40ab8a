import type { Module } from '../renderer/app.ts';
import type { StateDefinition } from '../state/definition.ts';
import type { Driver } from '../state/driver.ts';
import { createKernel, type Kernel } from '../state/kernel.ts';
import { stateDirectory } from './location.ts';
import type { StatePart } from './mount.ts';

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

  const mount: StatePart['mount'] = ({ driver, replay, assertOpen }) => {
    async function kernel(): Promise<Kernel> {
      assertOpen();
      const [defined, store] = [await definition(), await driver(stateDirectory)];
      if (kernels.get(store)?.defined !== defined) {
        kernels.set(store, { defined, kernel: createKernel(defined, store, limits) });
      }
      return kernels.get(store)!.kernel;
    }

    return {
      read: async (options) => (await kernel()).read(options),
      async dispatch(name, payload, options) {
        const replayKey = replay.keyFor(`dispatch ${name}`);
        return (await kernel()).dispatch(name, payload, { ...options, replayKey });
      },
      changes: async (after) => (await kernel()).changes(after),
      compact: async () => (await kernel()).compact(),
    };
  };
  return { mount, lifetime: async () => (await definition()).lifetime };
}
