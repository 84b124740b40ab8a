import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { sharedMountKind } from '../../platform/mounts.ts';
import { nearestExisting } from '../../platform/nearest-existing.ts';
import { system } from '../../platform/system.ts';
import { StateError } from '../errors.ts';

/** Where a path really is, or would be made. A link to a folder that is yet to be made is followed too. */
export function realPlace(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  if (dirname(path) === path) throw new Error(`There is no drive ${path}`);
  const parent = realPlace(dirname(path));
  const own = join(parent, basename(path));
  if (!lstatSync(own, { throwIfNoEntry: false })?.isSymbolicLink()) return own;
  const target = resolve(parent, readlinkSync(own));
  // Its disk may not be mounted, and a new store would hide that.
  return join(realpathSync.native(dirname(target)), basename(target));
}

/**
 * SQLite's log needs locks and memory that all its users share, which a network or shared mount does not give. There,
 * even a reader can discard what others have written, so such a store is never opened.
 */
export function assertLocal(location: string): void {
  const kind = sharedMountKind(nearestExisting(realPlace(location)));
  if (!kind) return;
  const problem = `The store is on a shared or network mount (${kind}), where writes can be lost`;
  throw new StateError('shared-mount', problem, { location, remedy: wayOut(dirname(location)) });
}

function wayOut(directory: string): string {
  if (!system.makesLinks) return 'Work in a clone on a local disk, or keep the store in PostgreSQL.';
  const first = existsSync(directory) ? `mv ${quote(directory)} NEW` : `mkdir -p ${quote(dirname(directory))}`;
  return `End the agents that use it, choose a new path NEW on a local disk, and run: ${first} && ln -s NEW ${quote(directory)}`;
}

function quote(path: string): string {
  return `'${path.replaceAll("'", `'\\''`)}'`;
}
