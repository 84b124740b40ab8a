import { dirname } from 'node:path';
import { findWorkspace } from '../../identity/workspace.ts';
import { messageOf } from '../../platform/log.ts';
import type { Driver } from '../../store/driver.ts';
import { beforeGit, stateDirectory } from '../../store/location/directories.ts';
import { lifetimes, type Lifetime, type StateDefinition } from '../../store/state/definition.ts';
import { stateIds } from '../../store/state/inspect.ts';
import { headOf, moveState, type StateRef } from '../../store/state/move.ts';
import type { StoreAccess } from './create.ts';
import { warnOfStore } from './warnings.ts';

/** The directory has become part of a repository, so its state is there, or is about to be. */
export class EnteredGit extends Error {}

/**
 * A directory's own store, for as long as the directory is outside git. Its state is moved only after that, so a
 * commit either comes in time to be moved, or is refused here.
 */
export function whileOutsideGit(driver: Driver, cwd: string): Driver {
  function assertOutside(): void {
    if (findWorkspace(cwd).available) throw new EnteredGit();
  }
  return {
    ...driver,
    async read(queries) {
      const reading = await driver.read(queries);
      assertOutside();
      return reading;
    },
    async write(batch, onConflict) {
      assertOutside();
      const conflict = await driver.write(batch, onConflict);
      if (conflict) assertOutside();
      return conflict;
    },
  };
}

/** Brings in the state that a directory had before `git init`. */
export async function followGit(access: StoreAccess, { lifetime }: StateDefinition, to: StateRef): Promise<void> {
  for (const driver of await storesBeforeGit(access, lifetime)) {
    if (await bring({ driver, id: to.id }, to)) continue;
    warnOfStore(
      `The ${access.request.plugin} plugin has state from before this folder was in git, in ${dirname(driver.location)}. ` +
        `It is not used, because the repository has its own. To use it instead, move ${dirname(to.driver.location)} away. ` +
        'If it is not needed, delete it.',
    );
  }
}

/** Brings in the state that `formerly` names. Before a state starts from nothing, any other is pointed out. */
export async function followDefinition(access: StoreAccess, definition: StateDefinition, to: StateRef): Promise<void> {
  const { plugin } = access.request;
  if (definition.formerly) {
    const { id = definition.id, lifetime = definition.lifetime } = definition.formerly;
    // Each workspace starts from what they all shared.
    const keep = lifetime === 'user-durable' && definition.lifetime !== lifetime;
    for (const driver of await storesOf(access, lifetime)) {
      const isSame = driver === to.driver && id === to.id;
      if (isSame || (await bring({ driver, id }, to, keep)) || keep) continue;
      warnOfStore(
        `The ${plugin} plugin already has state "${to.id}", so its earlier state "${id}" stays in ${driver.location}.`,
      );
    }
  }
  if (await headOf(to)) return;
  for (const lifetime of lifetimes) {
    for (const driver of await storesOf(access, lifetime)) {
      // A store that this state does not need must not fail it.
      for (const id of await stateIds(driver).catch(() => [])) {
        if (driver === to.driver && id === to.id) continue;
        warnOfStore(
          `The ${plugin} plugin's state "${to.id}" starts from nothing. Its earlier state "${id}" is kept in ${driver.location}. ` +
            `To carry that over, the plugin's defineState needs formerly: { id: '${id}', lifetime: '${lifetime}' }.`,
        );
      }
    }
  }
}

/** A failure of the old store is only a warning once the state has arrived. Before that, going on would lose it. */
async function bring(from: StateRef, to: StateRef, keep = false): Promise<boolean> {
  try {
    return await moveState(from, to, { keep });
  } catch (error) {
    if (!(await headOf(to))) throw error;
    warnOfStore(`An earlier store could not be cleared. ${messageOf(error)}`);
    return true;
  }
}

async function storesOf(access: StoreAccess, lifetime: Lifetime): Promise<Driver[]> {
  const own = await access.existing(stateDirectory, { lifetime });
  return [...(own ? [own] : []), ...(await storesBeforeGit(access, lifetime))];
}

async function storesBeforeGit(access: StoreAccess, lifetime: Lifetime): Promise<Driver[]> {
  if (access.isShared) return [];
  const places = beforeGit({ ...(await access.storeKey()), lifetime });
  const drivers = await Promise.all(places.map((place) => access.existing(stateDirectory, place)));
  return drivers.filter((driver) => driver !== undefined);
}
