import type { Duplex } from 'node:stream';
import type { Client, ClientConfig } from 'pg';
import { StateError } from '../errors.ts';
import type { Address, Endpoint } from './address.ts';
import { codeOf, isRejection } from './failures.ts';
import { type Transport, transportsFor } from './tls.ts';

/** What each value of `target_session_attrs` asks of a server. */
const isStandby = 'pg_is_in_recovery()';
const isReadOnly = "current_setting('transaction_read_only')::bool";
const conditions: Record<string, string> = {
  'read-write': `not ${isReadOnly}`,
  'read-only': isReadOnly,
  primary: `not ${isStandby}`,
  standby: isStandby,
};

/** Connects to the first server of an address that suits it. If none does, the error holds the failure of each try. */
export async function connect(address: Address, timeoutMs: number): Promise<Client> {
  const { target_session_attrs: target = 'any', load_balance_hosts: balance, connect_timeout } = address.parameters;
  const first = balance === 'random' ? Math.floor(Math.random() * address.endpoints.length) : 0;
  const endpoints = [...address.endpoints.slice(first), ...address.endpoints.slice(0, first)];
  const kinds = target === 'prefer-standby' ? ['standby', 'any'] : [target];
  const tries = kinds.flatMap((kind) => endpoints.map((endpoint) => ({ kind, endpoint })));
  const deadline = performance.now() + timeoutMs;
  const failures: unknown[] = [];

  for (const [index, { kind, endpoint }] of tries.entries()) {
    // A server that does not answer must leave time for the others.
    const share = (deadline - performance.now()) / (tries.length - index);
    const asked = Number(connect_timeout) > 0 ? Number(connect_timeout) * 1000 : Infinity;
    const timeouts = { connectionTimeoutMillis: Math.max(1, Math.min(share, asked)), query_timeout: timeoutMs };
    const client = await reach(address, endpoint, timeouts, failures);
    if (!client && isRejection(failures.at(-1))) break;
    if (!client) continue;
    try {
      if (!conditions[kind] || (await client.query(`select where ${conditions[kind]}`)).rowCount) return client;
      failures.push(new Error(`${endpoint.host}:${endpoint.port} is not ${kind}, as target_session_attrs asks`));
      await client.end();
    } catch (error) {
      failures.push(error);
      client.connection.stream.destroy();
    }
  }
  throw new AggregateError(failures);
}

type Timeouts = Pick<ClientConfig, 'connectionTimeoutMillis' | 'query_timeout'>;

/** Tries each transport that `sslmode` allows, until one works or a failure shows that none will. */
async function reach(
  address: Address,
  endpoint: Endpoint,
  timeouts: Timeouts,
  failures: unknown[],
): Promise<Client | undefined> {
  const transports = transportsFor(address.parameters, endpoint);
  for (const transport of transports) {
    try {
      return await logIn(address, endpoint, transport, timeouts);
    } catch (error) {
      const { message, syscall } = error as NodeJS.ErrnoException;
      if (transports.length === 1 || !message.includes('does not support SSL')) failures.push(error);
      const isAbsent = error instanceof AggregateError || /^(connect|getaddrinfo)$/.test(syscall ?? '');
      if (isAbsent || message === 'timeout expired' || /^(3D000|57P03|53300)$/.test(codeOf(error))) break;
    }
  }
  return undefined;
}

async function logIn(address: Address, endpoint: Endpoint, ssl: Transport, timeouts: Timeouts): Promise<Client> {
  const { parameters } = address;
  const mustBind = parameters.channel_binding === 'require';
  // The client library binds the channel where it can, but does not insist.
  let canBind = false;
  let isBound = false;
  // Loaded here, so that a plugin whose user gave no URL never runs it.
  const { default: pg } = await import('pg');
  const config = {
    host: endpoint.host,
    port: endpoint.port,
    user: parameters.user,
    database: parameters.dbname,
    password(): string {
      if (mustBind && !canBind) throw unbound();
      const password = address.passwordFor(endpoint);
      if (password) return password;
      throw new StateError('refused', 'PostgreSQL asks for a password', {
        remedy: 'Give it in the URL, in PGPASSWORD, or in a ~/.pgpass that only you may read.',
      });
    },
    ssl,
    sslnegotiation: ssl && parameters.sslnegotiation === 'direct' ? ('direct' as const) : ('postgres' as const),
    enableChannelBinding: mustBind,
    options: parameters.options,
    // There is no default, because PgBouncer leaves a name on the connection for the next client that has none.
    application_name: parameters.application_name || parameters.fallback_application_name,
    keepAlive: parameters.keepalives !== '0',
    keepAliveInitialDelayMillis: (Number(parameters.keepalives_idle) || 0) * 1000,
    ...timeouts,
  };
  const client = new pg.Client(config);
  containThrows(client.connection.stream);
  client.connection
    .on('sslconnect', () => containThrows(client.connection.stream))
    .on('authenticationSASL', ({ mechanisms }) => (canBind = Boolean(ssl) && mechanisms.includes('SCRAM-SHA-256-PLUS')))
    .on('authenticationSASLFinal', () => (isBound = canBind));
  try {
    await client.on('error', () => {}).connect();
    if (mustBind && !isBound) throw unbound();
  } catch (error) {
    client.connection.stream.destroy();
    throw error;
  }
  // An idle connection keeps no process alive. While a query runs, its timeout does.
  (client as Client & { unref(): void }).unref();
  return client;
}

/** The client library throws at a message that it does not know, such as a Kerberos login, which would end the process. */
function containThrows(stream: Duplex): void {
  const emit = stream.emit.bind(stream);
  stream.emit = (event: string, ...args: unknown[]): boolean => {
    try {
      return emit(event, ...args);
    } catch (error) {
      return Boolean(stream.destroy(error as Error));
    }
  };
}

function unbound(): StateError {
  return new StateError('refused', 'The server does not offer what channel_binding=require asks for', {
    remedy: 'Have it use TLS and scram-sha-256, or use sslmode=verify-full instead.',
  });
}
