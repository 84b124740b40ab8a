// `@agent-bundle/runtime/database`
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findWorkspace } from '../../identity/workspace.ts';
import { runtimeFiles } from '../../manifest/manifest.ts';
import { type DatabaseFile, databaseFile, type History } from '../../store/database/file.ts';
import { databaseHandle } from '../../store/database/handle.ts';
import type { Database } from '../../store/database/types.ts';
import { StateError } from '../../store/errors.ts';
import { beforeGit, repositoryOf, stateDirectory, type StoreKey } from '../../store/location/directories.ts';
import { recordStore, scratchStore, scratchStoresVariable } from '../../store/location/list.ts';
import { type Lifetime, lifetimes } from '../../store/state/definition.ts';
import type { Place } from '../app.ts';
import { currentPlace } from '../place.ts';
import { warnOfStore } from './warnings.ts';

export type { Database, SqlInput, SqlValue, Statement } from '../../store/database/types.ts';

export interface DatabaseOptions {
  /** Default: `workspace-durable`. */
  lifetime?: Lifetime;
  /** SQL texts, each of which runs once, in order. Add to the end, and never change one that users have run. */
  migrations: readonly string[];
}

/**
 * The plugin's own SQLite file beside its store, with FTS5. Call it in each request: the connection stays open.
 *
 * @example
 * const notes = await openDatabase('notes', { migrations: ['CREATE VIRTUAL TABLE notes USING fts5(text)'] });
 * const found = notes.prepare<{ text: string }>('SELECT text FROM notes(?) ORDER BY rank').all('deploy');
 */
export async function openDatabase(name: string, options: DatabaseOptions): Promise<Database> {
  checkCall(name, options);
  const { lifetime = 'workspace-durable', migrations } = options;
  const place = currentPlace();
  const storeKey: StoreKey = { plugin: place.plugin, lifetime, workspace: place.workspace(), cwd: place.cwd };
  const mayMove = lifetime === 'workspace-durable' && !storeKey.workspace.available;
  const history: History = {
    earlier: () => beforeGit(storeKey).map((key) => locate(place, name, key)),
    hasMoved: () => mayMove && findWorkspace(place.cwd).available,
  };
  return databaseHandle(sharedFile(place, name, storeKey, history), history, migrations);
}

function checkCall(name: string, options: Partial<DatabaseOptions> = {}): void {
  const { lifetime = 'workspace-durable', migrations } = options;
  function refuse(problem: string): never {
    throw new StateError('invalid-definition', problem, { remedy: 'Correct the call to openDatabase.' });
  }
  if (typeof name !== 'string' || !/^[a-z\d][a-z\d_-]{0,63}$/.test(name)) {
    refuse(`A database's name is up to 64 lower-case letters, digits, "-" and "_", and not ${JSON.stringify(name)}`);
  }
  if (!lifetimes.includes(lifetime)) refuse(`\`lifetime\` must be ${lifetimes.join(' or ')}`);
  if (!Array.isArray(migrations) || migrations.some((sql) => typeof sql !== 'string')) {
    refuse('`migrations` must be a list of SQL texts');
  }
}

function scratchOf({ app }: Place): string | undefined {
  return app.scratchStores ?? process.env[scratchStoresVariable];
}

function locate(place: Place, name: string, storeKey: StoreKey): string {
  const directory = join(dirname(stateDirectory(storeKey)), `database-${name}`);
  const scratch = scratchOf(place);
  return join(scratch ? scratchStore(scratch, directory) : directory, 'database.sqlite');
}

/** The app holds it, because a renderer loads this module again for another environment. */
function sharedFile(place: Place, name: string, key: StoreKey, history: History): DatabaseFile {
  const { app, plugin, pluginRoot } = place;
  const location = locate(place, name, key);
  const files = (app.databases ??= new Map());
  const known = files.get(location);
  if (known) return known;

  const store = stateDirectory(key);
  function onOpen(): void {
    recordStore(plugin, store);
    for (const unused of history.earlier().filter(existsSync)) {
      warnOfStore(
        `The ${plugin} plugin has a database from before this folder was in git, in ${dirname(unused)}. ` +
          `It is not used, because the repository has its own. To use it instead, move ${dirname(location)} away.`,
      );
    }
  }
  const real = scratchOf(place) ? {} : { onOpen, within: repositoryOf(plugin, store) };
  const file = databaseFile({ location, binaries: join(pluginRoot, runtimeFiles.betterSqlite), ...real });
  files.set(location, file);
  return file;
}
