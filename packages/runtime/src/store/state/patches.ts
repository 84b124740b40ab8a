import { deepFreeze, type Path } from './json.ts';

/**
 * Sets the value at a path or, with no value, deletes it. The empty path is the whole state.
 * A splice has a third member: at that index of a list, so many items give way to those in `value`.
 */
export type Patch = readonly [path: Path, value?: unknown, removed?: number];

export function isSplice(patch: Patch): boolean {
  return patch.length === 3;
}

type Container = Record<string | number, unknown>;

/** Many more would overflow the stack. */
const maxArguments = 10_000;

/** Applies patches to a frozen state, copying each changed container once, and freezes the result. */
export function applyPatches(state: unknown, patches: readonly Patch[]): unknown {
  const root: Container = { state };
  const copies: Container[] = [];
  for (const [path, value, removed] of patches) {
    let parent = root;
    let key: string | number = 'state';
    for (const step of path) {
      let child = ownValue(parent, key) as Container;
      if (Object.isFrozen(child)) {
        child = shallowCopy(child);
        copies.push(child);
        assign(parent, key, child);
      }
      parent = child;
      key = step;
    }
    if (removed !== undefined) splice(parent as unknown as unknown[], key as number, removed, value as unknown[]);
    else if (value === undefined) delete parent[key];
    else assign(parent, key, deepFreeze(value));
  }
  for (const copy of copies) Object.freeze(copy);
  return root.state;
}

function splice(list: unknown[], start: number, removed: number, items: readonly unknown[]): void {
  list.splice(start, removed);
  for (let done = 0; done < items.length; done += maxArguments) {
    list.splice(start + done, 0, ...items.slice(done, done + maxArguments).map(deepFreeze));
  }
}

function ownValue(container: Container, key: string | number): unknown {
  if (!Object.hasOwn(container, key)) throw new TypeError(`there is no "${key}" to change`);
  return container[key];
}

function shallowCopy(container: Container): Container {
  return (Array.isArray(container) ? [...container] : { ...container }) as Container;
}

function assign(container: Container, key: string | number, value: unknown): void {
  if (key !== '__proto__') container[key] = value;
  else Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
}
