import { randomUUID } from 'node:crypto';
import { linkSync, lstatSync, mkdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { pluginFolders } from '../../platform/folders.ts';
import { system } from '../../platform/system.ts';
import { removePath } from '../../platform/trees.ts';
import { digest } from '../rows.ts';

/** A random name for the user's home folder. It is kept as a link, which is made whole or not at all. */
export function homeId(plugin: string): string {
  const { root } = pluginFolders(plugin);
  const link = join(root, 'id');
  if (!lstatSync(link, { throwIfNoEntry: false })) {
    mkdirSync(root, { recursive: true, mode: 0o700 });
    try {
      (system.makesLinks ? symlinkSync : linkText)(randomUUID(), link);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
  return system.makesLinks ? readlinkSync(link) : readFileSync(link, 'utf8');
}

/** A hard link needs no privilege on Windows. */
function linkText(id: string, link: string): void {
  const draft = `${link}.${id}~`;
  writeFileSync(draft, id);
  try {
    linkSync(draft, link);
  } finally {
    removePath(draft);
  }
}

/** Containers from one image have the same home, so the host name counts too. */
export function machineId(plugin: string): string {
  return digest(homeId(plugin), system.keepsHostName ? hostname() : '').slice(0, 12);
}
