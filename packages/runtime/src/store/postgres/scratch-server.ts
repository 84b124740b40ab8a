import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { kill } from '../../platform/processes.ts';
import { system } from '../../platform/system.ts';
import { removePath } from '../../platform/trees.ts';

/** A real PostgreSQL on loopback, with its data in a folder of its own. */
export interface ScratchPostgres {
  url: string;
  password: string;
  port: number;
  /** Runs SQL as the owner, on a connection of its own. */
  query(sql: string): Promise<Record<string, unknown>[]>;
  /** Kills the server and its processes with SIGKILL. */
  kill(): Promise<void>;
  /** Starts it again, on the same data and port. */
  start(): Promise<void>;
  /** Stops it and removes its data. */
  close(): Promise<void>;
}

const debianFolder = '/usr/lib/postgresql';

/** The folder that holds `postgres` and `psql`. */
export function findPrograms(): string | undefined {
  const versions = existsSync(debianFolder) ? readdirSync(debianFolder) : [];
  const folders = [
    ...versions.map((version) => join(debianFolder, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  return folders.find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));
}

/**
 * Whether tests can start a server. If not, it says that they are skipped, and under `CI` it throws.
 *
 * @example
 * describe.skipIf(!hasPostgres())('on PostgreSQL', () => {});
 */
export function hasPostgres(): boolean {
  return isInstalled('PostgreSQL', findPrograms());
}

export function isInstalled(name: string, path: string | undefined): boolean {
  if (path) return true;
  const problem = `${name} is not installed. On Debian, run "apt-get install ${name.toLowerCase()}".`;
  if (process.env.CI) throw new Error(problem);
  process.stderr.write(`SKIPPED: the ${name} tests did not run. ${problem}\n`);
  return false;
}

/**
 * Starts a server for a test. `files` go into its data folder, as a certificate or `postgresql.auto.conf` would.
 *
 * @example
 * const postgres = await startPostgres();
 * const sandbox = createSandbox({ env: { NOTES_POSTGRES_URL: postgres.url } });
 */
export async function startPostgres(files: Record<string, string> = {}): Promise<ScratchPostgres> {
  const programs = findPrograms();
  if (!programs) throw new Error('PostgreSQL is not installed.');
  const folder = mkdtempSync(join(tmpdir(), 'ab-postgres-'));
  const data = join(folder, 'data');
  const [password, port] = [`${randomUUID()}/@`, await freePort()];
  const url = `postgres://tester:${encodeURIComponent(password)}@127.0.0.1:${port}/postgres`;

  // PostgreSQL refuses to run as root.
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  const owner = system.userId === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  const options = { ...owner, cwd: folder, env: { LC_ALL: 'C' } };
  function put(path: string, text: string): void {
    writeFileSync(path, text, { mode: 0o600 });
    if (owner) chownSync(path, owner.uid, owner.gid);
  }
  if (owner) chownSync(folder, owner.uid, owner.gid);
  put(join(folder, 'password'), password);
  const init = ['--username=tester', '--pwfile=password', '--auth=scram-sha-256', '--encoding=UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), [...init, data], options);
  for (const [name, text] of Object.entries(files)) put(join(data, name), text);

  let server: ChildProcess | undefined;
  const isRunning = (): boolean => server?.exitCode === null && server.signalCode === null;
  const stopAtExit = (): void => void server?.kill('SIGQUIT');
  process.once('exit', stopAtExit);

  async function query(sql: string): ReturnType<ScratchPostgres['query']> {
    const client = new (await import('pg')).default.Client({ connectionString: url, ssl: false });
    await client.on('error', () => {}).connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }

  async function start(): Promise<void> {
    const args = ['-D', data, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
    let log = '';
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(50)) {
      // After a kill, it exits until the last of the old processes has gone.
      if (!isRunning()) {
        server = spawn(join(programs!, 'postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
        server.stderr!.on('data', (text) => (log = `${log}${text}`.slice(-2000)));
      }
      if (await query('select').catch(() => false)) return;
    }
    throw new Error(`PostgreSQL did not start:\n${log}`);
  }

  async function stop(signal: NodeJS.Signals, children: number[] = []): Promise<void> {
    if (!isRunning()) return;
    server!.kill(signal);
    for (const pid of children) kill(pid, signal);
    await once(server!, 'exit');
  }

  await start();
  return {
    url,
    password,
    port,
    query,
    start,
    async kill() {
      const children = await query('select pid from pg_stat_activity where pid <> pg_backend_pid()');
      const pids = children.map(({ pid }) => Number(pid));
      await stop('SIGKILL', pids);
    },
    async close() {
      await stop('SIGQUIT');
      process.off('exit', stopAtExit);
      removePath(folder);
    },
  };
}

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}
