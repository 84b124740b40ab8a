import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { findWorkspace, type Workspace } from '@agent-bundle/runtime';
import { normaliseRemote } from '@agent-bundle/runtime/git';
import { readConfig, readIfThere } from './clone.ts';
import { writeWhole } from './objects.ts';

const MAX_HOPS = 5;

/** The clone whose store serves all clones of one repository on this machine: the first in which an agent worked. */
export async function findHome(own: Workspace, dataDir: string): Promise<Workspace> {
  const name = await familyOf(own);
  const file = join(dataDir, 'homes', hash('sha1', name));
  const recorded = readIfThere(file);
  if (recorded === own.commonDir) return own;
  const home = recorded === undefined ? undefined : cloneAt(recorded);
  if (home && (await familyOf(home).catch(() => undefined)) === name) return home;
  writeWhole(file, own.commonDir);
  return own;
}

/** Clones belong together if their remotes lead to one place, or one is the other's remote. */
async function familyOf(clone: Workspace, hops = 0): Promise<string> {
  const config = await readConfig(clone);
  const url = config.get('remote.origin.url') ?? [...config].find(([key]) => key.startsWith('remote.'))?.[1];
  const place = url && normaliseRemote(url, dirname(clone.commonDir));
  if (!place) return clone.commonDir;
  const source = isAbsolute(place)
    ? [join(place, '.git'), place, `${place}.git`].map(cloneAt).find(Boolean)
    : undefined;
  return source && hops < MAX_HOPS ? familyOf(source, hops + 1) : place;
}

/** A clone by its git directory. A bare one has no worktree, and git is started in the directory itself. */
export function cloneAt(gitDir: string): Workspace | undefined {
  if (!existsSync(gitDir)) return undefined;
  const found = gitDir.endsWith('.git') ? findWorkspace(dirname(gitDir)) : undefined;
  if (found?.available && /[\\/]\.git$/.test(gitDir)) return found.value;
  return existsSync(join(gitDir, 'objects')) ? { root: gitDir, commonDir: gitDir } : undefined;
}
