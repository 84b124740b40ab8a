import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unavailable } from '../../context/identity.ts';
import { digest } from '../../state/rows.ts';
import { stateDirectory, type Whereabouts } from '../location.ts';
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
type Basis = { repository: string; directory?: undefined } | { repository?: undefined; directory: string };

/**
 * The store in a shared database that would otherwise lie in `directory`. Only a remote, or the user's `storeId`, can
 * make two machines meet: every other name holds something random.
 */
export function sharedStore(whereabouts: Whereabouts, directory: string, storeId: string | undefined): SharedStore {
  const { plugin, workspace, cwd } = whereabouts;
  const nameOf = ({ repository, directory: folder }: Basis): string =>
    repository ? `${plugin} repository ${repository}` : `${plugin} folder ${digest(machineId(plugin), folder)}`;

  if (storeId) return { store: `${plugin} id ${storeId}` };
  if (directory === stateDirectory({ ...whereabouts, lifetime: 'user-durable' }))
    return { store: `${plugin} user ${homeId(plugin)}` };
  if (!workspace.available) return { store: nameOf({ directory }) };

  const { commonDir, root } = workspace.value;
  const file = join(commonDir, 'agent-bundle-shared', plugin);
  const last = readBasis(file);
  const [repository = last?.repository, ...others] = repositoryNames(commonDir, last?.repository);
  const basis: Basis = repository ? { repository } : { directory };
  const store = nameOf(basis);
  if (last && nameOf(last) === store) return { store };

  const beforeInit = [root, cwd].map((folder) => stateDirectory({ ...whereabouts, workspace: noGit, cwd: folder }));
  const own = new Set([directory, ...beforeInit].map((folder) => nameOf({ directory: folder })));
  const earlier = last ? [nameOf(last)] : [...others.map((name) => nameOf({ repository: name })), ...own];
  const from = earlier.filter((name) => name !== store).map((name) => ({ store: name, isOwn: own.has(name) }));
  return { store, move: { from, file, basis: JSON.stringify(basis) } };
}

const noGit = unavailable('It was not yet a repository.');

function readBasis(file: string): Basis | undefined {
  // A crash may have left it empty.
  const text = existsSync(file) && readFileSync(file, 'utf8');
  return text ? (JSON.parse(text) as Basis) : undefined;
}

/** False if the git directory cannot be written. The store is then named afresh by each process. */
export function recordMove({ file, basis }: Move): boolean {
  try {
    const draft = `${file}.${randomUUID()}`;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, basis);
    renameSync(draft, file);
    return true;
  } catch {
    return false;
  }
}
