import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { system } from '../../platform/system.ts';
import { type ConnectionParameters, malformed, readParameters, unusable } from './parameters.ts';

/** One of the servers that a URL names. */
export interface Endpoint {
  /** What is connected to: a host, or the folder of a socket. */
  host: string;
  port: number;
  /** What its certificate and the password file call it. */
  name: string;
}

/** What a URL means to psql. */
export interface Address {
  /** Hosts and ports. */
  server: string;
  /** The URL without credentials or parameters. */
  label: string;
  endpoints: Endpoint[];
  parameters: ConnectionParameters & { user: string; dbname: string };
  passwordFor(endpoint: Endpoint): string | undefined;
  hidePassword(text: string): string;
}

/** Where the common builds of PostgreSQL put their socket. */
const socketFolders = ['/var/run/postgresql', '/tmp'];

export function parseAddress(url: string): Address {
  const given = readParameters(url);
  const user = given.user || userInfo().username;
  const parameters = { ...given, user, dbname: given.dbname || user };
  const endpoints = endpointsOf(parameters);
  const server = endpoints.map(({ host, port }) => `${host.includes(':') ? `[${host}]` : host}:${port}`).join();
  const passwords = new Set([parameters.password, parameters.sslpassword]);

  return {
    server,
    label: `postgres://${server}/${parameters.dbname}`,
    endpoints,
    parameters,
    passwordFor(endpoint) {
      const password = parameters.password || filedPassword(parameters, endpoint);
      passwords.add(password);
      return password;
    },
    hidePassword: (message) =>
      [...passwords]
        .flatMap((password) => (password ? [password, encodeURIComponent(password)] : []))
        .reduce((rest, password) => rest.replaceAll(password, '[secret]'), message),
  };
}

function endpointsOf({ host, hostaddr, port }: ConnectionParameters): Endpoint[] {
  const [names = [], addresses = [], ports = []] = [host, hostaddr, port].map((list) => (list ? list.split(',') : []));
  const length = addresses.length || names.length || 1;
  if (![0, length].includes(names.length) || ![0, 1, length].includes(ports.length)) {
    throw malformed('Give as many of hostaddr and port as of host, or one port for all.');
  }
  return Array.from({ length }, (_, index) => {
    const number = Number(ports[ports.length > 1 ? index : 0] || 5432);
    if (!Number.isInteger(number) || number < 1 || number > 65_535) throw malformed('Give a port from 1 to 65535.');
    const place = addresses[index] || names[index] || defaultHost(number);
    if (place.startsWith('@')) throw unusable('A host that is an abstract socket is not supported', 'Name a folder.');
    const name = names[index] || place;
    return { host: place, port: number, name: socketFolders.includes(name) ? 'localhost' : name };
  });
}

function defaultHost(port: number): string {
  // Anyone can put a socket in /tmp, so it is used unasked only where psql does so.
  const folder = system.postgresSockets;
  return existsSync(join(folder, `.s.PGSQL.${port}`)) ? folder : 'localhost';
}

/** From the first line of `~/.pgpass` that matches. A file that others may read does not count. */
function filedPassword({ passfile, dbname, user }: ConnectionParameters, { name, port }: Endpoint): string | undefined {
  const file = passfile || join(homedir(), '.pgpass');
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.mode & 0o077) return undefined;
  const unescape = (field: string): string => field.replace(/\\(.)/g, '$1');
  for (const line of readFileSync(file, 'utf8').split(/\r?\n/)) {
    const fields = Array.from(`${line}:`.matchAll(/((?:\\.|[^:])*):/g), ([, field]) => field!);
    const matches = (wanted: unknown, at: number): boolean =>
      fields[at] === '*' || unescape(fields[at]!) === `${wanted}`;
    if (fields.length >= 5 && [name, port, dbname, user].every(matches)) return unescape(fields[4]!);
  }
  return undefined;
}
