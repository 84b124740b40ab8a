import { existsSync, statSync } from 'node:fs';
import { StateError } from '../errors.ts';
import { type Engine, type EngineOptions, loadEngine } from './engine.ts';
import { assertLocal } from './place.ts';

export interface KeptFileOptions extends EngineOptions {
  /** A folder above its own that must not be brought back once it has been deleted. */
  readonly within?: string | undefined;
  /** Called each time that the file is opened. */
  readonly onOpen?: () => void;
}

export interface Keepable {
  close(): void;
  /** Whether it must be opened again, though the file is the same one. */
  isStale?(): boolean;
}

/** A process's one connection to a SQLite file. */
export interface KeptFile<Connection> {
  engine(): Engine;
  /** The connection as it stands, without a look at the path. */
  held(): Connection | undefined;
  /** Looks at the path each time: were the file deleted or replaced, writes to the old one would be lost. */
  existing(): Connection | undefined;
  /** The same, but it calls `create` if there is no file, and one may be made there. */
  orCreate(create: () => void): Connection;
  close(): void;
}

export function keptFile<Connection extends Keepable>(
  location: string,
  options: KeptFileOptions,
  connect: (engine: Engine) => Connection,
): KeptFile<Connection> {
  const { within, onOpen } = options;
  let loaded: Engine | undefined;
  let open: { connection: Connection; inode: bigint } | undefined;
  const engine = (): Engine => (loaded ??= loadEngine(options, location));

  function close(): void {
    open?.connection.close();
    open = undefined;
  }

  function existing(): Connection | undefined {
    const inode = inodeOf(location);
    if (open?.inode !== inode || open?.connection.isStale?.()) close();
    if (inode === undefined) return undefined;
    if (!open) {
      assertLocal(location);
      open = { connection: connect(engine()), inode };
      onOpen?.();
    }
    return open.connection;
  }

  function orCreate(create: () => void): Connection {
    const connection = existing();
    if (connection) return connection;
    if (within && !existsSync(within)) throw new StateError('unavailable', `${within} no longer exists`, { location });
    assertLocal(location);
    create();
    return orCreate(create);
  }

  return { engine, held: () => open?.connection, existing, orCreate, close };
}

/** Not `throwIfNoEntry`: with that, a newer Node would take a store behind a file for an empty one. */
function inodeOf(file: string): bigint | undefined {
  try {
    return statSync(file, { bigint: true }).ino;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
