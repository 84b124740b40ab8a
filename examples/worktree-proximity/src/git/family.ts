import { hash } from 'node:crypto';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { findWorkspace, type Workspace } from '@agent-bundle/runtime';
import { normaliseRemote } from '@agent-bundle/runtime/git';
import { readConfig, readIfThere } from './clone.ts';
import { writeWhole } from './objects.ts';

const MAX_HOPS = 5;

/** A worktree of the clone whose store serves all clones of one repository on this machine: the first that had an agent. */
export async function findHome(own: Workspace, dataDir: string): Promise<Workspace> {
  const name = await familyOf(own);
  const file = join(dataDir, 'homes', hash('sha1', name));
  const recorded = JSON.parse(readIfThere(file) ?? 'null') as Workspace | null;
  if (recorded?.commonDir === own.commonDir) return own;
  const home = recorded && worktreeOf(recorded);
  if (home && (await familyOf(home).catch(() => undefined)) === name) return home;
  writeWhole(file, JSON.stringify(own));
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

/** A clone by its git directory. Git is started in the directory itself, which serves a bare one too. */
function cloneAt(gitDir: string): Workspace | undefined {
  if (!existsSync(join(gitDir, 'objects'))) return undefined;
  const commonDir = realpathSync.native(gitDir);
  return { root: commonDir, commonDir };
}

/** The given worktree, or if that is gone, any other of its clone. */
export function worktreeOf({ root, commonDir }: Workspace): Workspace | undefined {
  function isOwn(folder: string): boolean {
    const found = existsSync(join(folder, '.git')) && findWorkspace(folder);
    return found && found.available && found.value.commonDir === commonDir;
  }
  function linked(): string[] {
    const folder = join(commonDir, 'worktrees');
    return (existsSync(folder) ? readdirSync(folder) : []).map((name) =>
      dirname(resolve(folder, name, readIfThere(join(folder, name, 'gitdir'))?.trim() ?? '')),
    );
  }
  const found = [root, dirname(commonDir)].find(isOwn) ?? linked().find(isOwn);
  return found === undefined ? undefined : { root: found, commonDir };
}
