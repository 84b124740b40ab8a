import { holdDirectory } from '../../platform/file-version.ts';
import type { Move } from '../messages.ts';
import type { LoadedModules } from './modules.ts';

/** Gives each environment that shares this process a copy of the project's modules, which no other sees. */
export function createShelves(modules: LoadedModules): (move: Move) => void {
  const shelves = new Map<string, () => void>();
  return ({ key, shelveAs }) => {
    const putBack = modules.takeOut();
    if (shelveAs !== undefined) {
      const letGo = holdDirectory('.');
      shelves.set(shelveAs, () => {
        letGo();
        putBack();
      });
    }
    shelves.get(key)?.();
    shelves.delete(key);
  };
}
