import { basename, dirname, join } from 'node:path';
import { type Known, unavailable, type Workspace } from '../../identity/identity.ts';
import { pluginFolders } from '../../platform/folders.ts';
import { digest } from '../rows.ts';
import type { Lifetime } from '../state/definition.ts';

/** What picks a store. */
export interface StoreKey {
  plugin: string;
  lifetime: Lifetime;
  workspace: Known<Workspace>;
  /** The real path of the request's directory. */
  cwd: string;
  home?: string;
}

/**
 * The folder of the store that holds a plugin's state. Outside git, each directory is a workspace of its own.
 *
 * @example
 * stateDirectory({ plugin: 'notes', lifetime: 'workspace-durable', workspace: findWorkspace(cwd), cwd });
 * // /repo/.git/agent-bundle/notes/store
 */
export function stateDirectory({ plugin, lifetime, workspace, cwd, home }: StoreKey): string {
  if (lifetime === 'user-durable') return join(pluginFolders(plugin, home).root, 'store');
  if (workspace.available) return join(workspace.value.commonDir, 'agent-bundle', plugin, 'store');
  return join(pluginFolders(plugin, home).root, 'directories', digest(cwd), 'store');
}

/**
 * Where an agent here may have kept its state before `git init`, nearest first: in its own directory, those up to the
 * worktree's root, and the main worktree.
 */
export function beforeGit(storeKey: StoreKey): StoreKey[] {
  const { lifetime, workspace, cwd } = storeKey;
  if (lifetime === 'user-durable' || !workspace.available) return [];
  const { root, commonDir } = workspace.value;
  const folders = new Set<string>();
  for (let folder = cwd; folder.length > root.length; folder = dirname(folder)) folders.add(folder);
  folders.add(root);
  if (basename(commonDir) === '.git') folders.add(dirname(commonDir));
  return [...folders].map((folder) => outsideGit(storeKey, folder));
}

export function outsideGit(storeKey: StoreKey, cwd: string): StoreKey {
  return { ...storeKey, workspace: unavailable('Before git init.'), cwd };
}

/** The git directory that a store lies in, or undefined for one in the user's folder. */
export function repositoryOf(plugin: string, directory: string): string | undefined {
  const within = join('/agent-bundle', plugin, 'store');
  return directory.endsWith(within) ? directory.slice(0, -within.length) : undefined;
}

/**
 * The folder of the store that holds a plugin's notices. They lie with the state, which is where agents learn of
 * each other. Outside git they lie in the user's store, so that they follow an agent that changes directory.
 *
 * @example
 * const ledger = openLedger(sqliteDriver({ directory: ledgerDirectory(storeKey), readOnly: true }));
 */
export function ledgerDirectory(storeKey: StoreKey): string {
  return stateDirectory(storeKey.workspace.available ? storeKey : { ...storeKey, lifetime: 'user-durable' });
}
