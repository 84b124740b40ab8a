import { randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { pluginFolders } from '../../platform/folders.ts';
import { system } from '../../platform/system.ts';
import { digest } from '../rows.ts';

/** A random name for the user's home folder. It is kept as a link's target, which is written whole or not at all. */
export function homeId(plugin: string): string {
  const { root } = pluginFolders(plugin);
  const link = join(root, 'id');
  if (lstatSync(link, { throwIfNoEntry: false })) return readlinkSync(link);
  mkdirSync(root, { recursive: true, mode: 0o700 });
  try {
    symlinkSync(randomUUID(), link);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return readlinkSync(link);
}

/** Containers from one image have the same home, so the host name counts too. */
export function machineId(plugin: string): string {
  return digest(homeId(plugin), system.keepsHostName ? hostname() : '').slice(0, 12);
}
