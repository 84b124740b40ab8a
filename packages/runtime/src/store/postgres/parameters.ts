import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { StateError } from '../errors.ts';

/** libpq's connection parameters, each with the variable that stands in for it. */
const variables = {
  host: 'PGHOST',
  hostaddr: 'PGHOSTADDR',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  passfile: 'PGPASSFILE',
  service: 'PGSERVICE',
  options: 'PGOPTIONS',
  application_name: 'PGAPPNAME',
  fallback_application_name: '',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  target_session_attrs: 'PGTARGETSESSIONATTRS',
  load_balance_hosts: 'PGLOADBALANCEHOSTS',
  keepalives: '',
  keepalives_idle: '',
  channel_binding: 'PGCHANNELBINDING',
  sslmode: 'PGSSLMODE',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslpassword: '',
  sslcertmode: 'PGSSLCERTMODE',
  sslcrl: 'PGSSLCRL',
  sslcrldir: 'PGSSLCRLDIR',
  sslsni: 'PGSSLSNI',
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
  ssl_max_protocol_version: 'PGSSLMAXPROTOCOLVERSION',
  gssencmode: 'PGGSSENCMODE',
  requirepeer: 'PGREQUIREPEER',
  require_auth: 'PGREQUIREAUTH',
  replication: '',
};

/** These change neither which database is reached nor how safely. */
const ignored =
  /^(client_encoding|keepalives_(interval|count)|tcp_user_timeout|sslcompression|krbsrvname|gsslib|gssdelegation)$/;

export type ConnectionParameters = Partial<Record<keyof typeof variables, string>>;

/** Every variable that has a say in what a URL means. */
export const postgresVariables = [
  ...Object.values(variables).filter(Boolean),
  'PGREQUIRESSL',
  'PGSERVICEFILE',
  'PGSYSCONFDIR',
];

const tlsVersions = ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'];

/** The values that the driver can honour. To pass over any other might be less safe than what was asked. */
const supported: { [Name in keyof ConnectionParameters]: string[] } = {
  target_session_attrs: ['any', 'read-write', 'read-only', 'primary', 'standby', 'prefer-standby'],
  load_balance_hosts: ['disable', 'random'],
  channel_binding: ['disable', 'prefer', 'require'],
  sslmode: ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'],
  sslnegotiation: ['postgres', 'direct'],
  sslcertmode: ['disable', 'allow'],
  sslsni: ['1'],
  ssl_min_protocol_version: tlsVersions,
  ssl_max_protocol_version: tlsVersions,
  gssencmode: ['disable', 'prefer'],
  requirepeer: [],
  require_auth: [],
  replication: ['0', 'false', 'off', 'no'],
};

/** As in libpq, the URL comes first, then the service that it names, then the environment. */
export function readParameters(url: string): ConnectionParameters {
  const { env } = process;
  const given = parseUrl(url.trim());
  const service = given.service ?? env.PGSERVICE;
  const parameters: ConnectionParameters = {
    ...(env.PGREQUIRESSL?.startsWith('1') && { sslmode: 'require' }),
    ...Object.fromEntries(Object.entries(variables).flatMap(([name, key]) => (env[key] ? [[name, env[key]]] : []))),
    ...(service && readService(service)),
    ...given,
  };
  for (const [name, values] of Object.entries(supported) as [keyof ConnectionParameters, string[]][]) {
    const value = parameters[name];
    // An empty `sslmode` is a variable that a script failed to fill in.
    if (value === undefined || values.includes(value) || (!value && name !== 'sslmode')) continue;
    const way = values.length > 0 ? `Use one of ${values.join(', ')}` : 'Remove it';
    const places = variables[name] ? `the URL or ${variables[name]}` : 'the URL';
    throw unusable(`This ${name} is not supported`, `${way}, in ${places}.`);
  }
  return parameters;
}

export function unusable(problem: string, remedy?: string): StateError {
  return new StateError('invalid-url', problem, { remedy });
}

/** It repeats no part of the URL: where a password was cut short, any part may be the rest of it. */
export function malformed(remedy?: string): StateError {
  return unusable('The PostgreSQL URL is malformed', remedy);
}

/** libpq's grammar is not the web's: it has lists of hosts, no fragment, and no `+` for a space. */
const urlParts = /^postgres(?:ql)?:\/\/(?:([^@/]*(?:@[^@/?]*)*)@)?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/is;
const hostParts = /^(?:\[([^\]]+)\]|([^:[]*))(?::(\d*))?$/;

function parseUrl(url: string): ConnectionParameters {
  const [isUrl, credentials = '', authority = '', dbname = '', query = ''] = urlParts.exec(url) ?? [];
  const hosts = authority.split(',').map((host) => hostParts.exec(host));
  if (!isUrl || hosts.includes(null)) throw malformed();
  // A `/` in a password would make its parts pass for a port and a database.
  if (dbname.includes('@') && `${credentials}${authority}`.includes(':')) {
    throw malformed('Write "/" in a password as %2F, and "@" in a database\'s name as %40.');
  }
  const [user = '', ...password] = credentials.split(':');
  const parts = {
    user,
    password: password.join(':'),
    host: hosts.map((host) => host![1] ?? host![2]).join(),
    port: hosts.map((host) => host![3]).join(),
    dbname,
  };
  const pairs = (query ? query.replace(/&$/, '').split('&') : []).map((pair) => pair.split('=').map(decode));
  if (pairs.some((pair) => pair.length !== 2)) throw malformed('Write each parameter as name=value, with "=" as %3D.');
  const mayHoldPassword = /password=.*&/.test(query) || (!credentials && query.includes('@'));
  return {
    ...Object.fromEntries(Object.entries(parts).flatMap(([name, text]) => (text ? [[name, decode(text)]] : []))),
    ...known(pairs, (name) => `The PostgreSQL URL has an unknown parameter${mayHoldPassword ? '' : `, "${name}"`}`),
  };
}

function decode(text: string): string {
  try {
    if (!text.includes('%00')) return decodeURIComponent(text);
  } catch {
    // Refused below.
  }
  throw malformed('Write "%" as %25.');
}

/** A misspelt `sslmode` must not pass for none. */
function known(pairs: string[][], complaint: (name: string) => string): ConnectionParameters {
  const entries = pairs.flatMap(([name = '', value = '']) => {
    if (name === 'ssl' && value === 'true') return [['sslmode', 'require']];
    if (name === 'requiressl') return [['sslmode', value.startsWith('1') ? 'require' : 'prefer']];
    if (Object.hasOwn(variables, name)) return [[name, value]];
    if (ignored.test(name)) return [];
    throw unusable(complaint(name), 'Correct or remove it: the parameters are those of psql.');
  });
  return Object.fromEntries(entries);
}

function readService(service: string): ConnectionParameters {
  const { PGSERVICEFILE, PGSYSCONFDIR } = process.env;
  const files = [
    PGSERVICEFILE || join(homedir(), '.pg_service.conf'),
    join(PGSYSCONFDIR || '/etc/postgresql-common', 'pg_service.conf'),
  ];
  for (const file of files.filter(existsSync)) {
    const sections = readFileSync(file, 'utf8').split(/^[ \t]*\[/m);
    const section = sections.slice(1).find((text) => text.startsWith(`${service}]`));
    if (section === undefined) continue;
    const lines = section.split('\n').map((line) => line.trim());
    const pairs = lines.slice(1).flatMap((line) => (/^(#|$)/.test(line) ? [] : [line.split(/=(.*)/)]));
    // The first of two lines wins.
    return known(pairs.toReversed(), () => `The service "${service}" in ${file} has an unknown parameter`);
  }
  throw unusable(`The PostgreSQL service "${service}" is not defined`, `Define it in ${files[0]}.`);
}
