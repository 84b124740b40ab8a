import { join } from 'node:path';
import { git } from '@agent-bundle/runtime/git';
import { type Clone, readIfThere, type Ref } from './clone.ts';

export interface Trunk {
  local: Ref | undefined;
  /** Its copies on remotes, which the local branch may lag behind. */
  remotes: Ref[];
}

const USUAL_REMOTES = ['origin', 'upstream'];
const USUAL_NAMES = ['main', 'master', 'trunk'];

/** Where a clone's work is headed: the branch that the person named, the remote's default, a usual name, or the first. */
export async function findTrunk(clone: Clone, chosen: string): Promise<Trunk> {
  const { refs } = clone;
  const known = [...new Set([...refs.keys()].flatMap((name) => /^refs\/remotes\/([^/]+)\//.exec(name)?.[1] ?? []))];
  // Beside a usual one, another remote is mostly someone's fork or a place to deploy to.
  const sources = USUAL_REMOTES.some((remote) => known.includes(remote)) ? USUAL_REMOTES : known;
  function trunkNamed(name: string): Trunk {
    const local = refs.get(`refs/heads/${name}`);
    const names = new Set([local?.upstream ?? '', ...sources.map((remote) => `refs/remotes/${remote}/${name}`)]);
    return { local, remotes: [...names].flatMap((each) => (each.startsWith('refs/remotes/') && refs.get(each)) || []) };
  }
  const exists = ({ local, remotes }: Trunk): boolean => local !== undefined || remotes.length > 0;

  const defaults = sources.flatMap(
    (remote) => refs.get(`refs/remotes/${remote}/HEAD`)?.target.split('/').slice(3).join('/') ?? [],
  );
  const named = [chosen, ...defaults, ...USUAL_NAMES].map(trunkNamed).find(exists);
  return named ?? (await branchesCheckedOut(clone)).map(trunkNamed).find(exists) ?? { local: undefined, remotes: [] };
}

/** The branches that the main worktree has been on, oldest first. A bare repository has only its head. */
async function branchesCheckedOut({ root, commonDir }: Clone): Promise<string[]> {
  const log = await git(['log', '--walk-reflogs', '--format=%gs', '--ignore-missing', 'main-worktree/HEAD', '--'], {
    cwd: root,
  });
  const left = Array.from(log.matchAll(/^checkout: moving from (\S+)/gm), ([, name]) => name!).reverse();
  const current = /^ref: refs\/heads\/(\S+)/.exec(readIfThere(join(commonDir, 'HEAD')) ?? '')?.[1];
  return current ? [...left, current] : left;
}
