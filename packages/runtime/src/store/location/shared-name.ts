import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeWhole } from '../../platform/write-whole.ts';
import { digest } from '../rows.ts';
import { outsideGit, stateDirectory, type StoreKey } from './directories.ts';
import { homeId, machineId } from './machine.ts';
import { repositoryNames } from './repository.ts';

/** A store in a shared database. */
export interface SharedStore {
  store: string;
  /** Present until this checkout has used the store under that name. */
  move?: Move;
}

export interface Move {
  /** Where the checkout's state may have been, the likeliest first. Nothing else uses a store that `isOwn`. */
  from: { store: string; isOwn: boolean }[];
  /** Once the move is made, `file` holds `basis`. */
  file: string;
  basis: string;
}

/** What a repository's store is named after. */
type Basis = { repository: string } | { directory: string; home: string; machine: string };

/**
 * Names the store in a shared database that would otherwise lie in `directory`. Two machines get the same name only
 * through a remote or the user's `storeId`. Every other name has a random part.
 */
export function sharedStore(storeKey: StoreKey, directory: string, storeId: string | undefined): SharedStore {
  const { plugin, workspace, cwd } = storeKey;
  const folderOf = (path: string): Basis => ({ directory: path, home: homeId(plugin), machine: machineId(plugin) });
  function nameOf(basis: Basis): string {
    if ('repository' in basis) return `${plugin} repository ${basis.repository}`;
    // With the same home and the same git directory, another host name is still the same machine.
    const machine = basis.home === homeId(plugin) ? basis.machine : machineId(plugin);
    return `${plugin} folder ${digest(machine, basis.directory)}`;
  }

  if (storeId) return { store: `${plugin} id ${storeId}` };
  if (directory === stateDirectory({ ...storeKey, lifetime: 'user-durable' }))
    return { store: `${plugin} user ${homeId(plugin)}` };
  if (!workspace.available) return { store: nameOf(folderOf(directory)) };

  const { commonDir, root } = workspace.value;
  const file = join(commonDir, 'agent-bundle-shared', plugin);
  const last = readBasis(file);
  const had = last && 'repository' in last ? last.repository : undefined;
  const [repository = had, ...others] = repositoryNames(commonDir, had);
  const isInPlace = last && 'directory' in last && last.directory === directory;
  const basis = repository ? { repository } : isInPlace ? last : folderOf(directory);
  const store = nameOf(basis);
  if (last && nameOf(last) === store) return { store };

  const beforeInit = [root, cwd].map((folder) => stateDirectory(outsideGit(storeKey, folder)));
  const own = new Set([directory, ...beforeInit].map((folder) => nameOf(folderOf(folder))));
  const earlier = last ? [nameOf(last)] : [...others.map((name) => nameOf({ repository: name })), ...own];
  const from = earlier.filter((name) => name !== store).map((name) => ({ store: name, isOwn: own.has(name) }));
  return { store, move: { from, file, basis: JSON.stringify(basis) } };
}

function readBasis(file: string): Basis | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Basis;
  } catch {
    // It is missing before the first use, and a crash may have left it empty.
    return undefined;
  }
}

/** False if the git directory cannot be written. The store is then named afresh by each process. */
export function recordMove({ file, basis }: Move): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeWhole(file, basis, 0o666);
    return true;
  } catch {
    return false;
  }
}
