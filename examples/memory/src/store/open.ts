import { agent, inWorkspace } from '@agent-bundle/runtime';
import { type Database, openDatabase } from '@agent-bundle/runtime/database';
import { carry } from './carry.ts';
import { findRepository, type Repository } from './repository.ts';
import { migrations } from './schema.ts';

export interface Store extends Repository {
  database: Database;
  /** The state is in PostgreSQL, where other machines read it. */
  isShared: boolean;
}

/** The outermost repository's memories, with all that the states on the way there hold. */
export async function openStore(): Promise<Store> {
  const repository = findRepository();
  const isShared = (await agent()).machine !== undefined;
  const database = await inWorkspace(repository.top, () => openDatabase('memories', { migrations }));
  for (const root of repository.roots) await carry(database, repository.top, root, isShared);
  return { ...repository, database, isShared };
}
