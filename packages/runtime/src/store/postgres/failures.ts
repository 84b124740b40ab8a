import { StateError, type StateErrorCode } from '../errors.ts';
import type { Address } from './address.ts';

type Kind = [sign: RegExp, code: StateErrorCode, problem: string, remedy?: string];

const refused = 'PostgreSQL refused access';
const unavailable = 'PostgreSQL is unavailable';
/** PgBouncer has one SQLSTATE for all that it refuses. */
const rejection = /^(28...|3D000) |^08P01 .*(authentication failed|no such|not allowed|unsupported startup|required)/;

/** The first whose sign is in the error's code and message. */
const kinds: Kind[] = [
  [/^08P01 .*statement pooling/, 'refused', refused, "Set the pooler's pool_mode to transaction or session."],
  [/^08P01 unsupported startup/, 'refused', refused, 'Remove it from the URL, and use "alter role … set" instead.'],
  [
    /Unknown authenticationOk/,
    'refused',
    'PostgreSQL asks for a login such as Kerberos, which is not supported',
    'Have it ask this role for a password or a certificate.',
  ],
  [/^3D000 /, 'refused', refused, 'Create that database, or correct its name in the URL.'],
  [rejection, 'refused', refused, "Check the URL's role, password and sslmode against the server's rules."],
  [/^(3F000|42501) /, 'refused', refused],
  [
    /^25006 /,
    'refused',
    'PostgreSQL is read-only',
    'Name the primary in the URL, or list every host and add target_session_attrs=read-write.',
  ],
  [
    /^(22P05|22021) |^0A000 conversion/,
    'refused',
    "The database's encoding cannot hold the text",
    `Use a database that was made by "create database … encoding 'UTF8' template template0".`,
  ],
  [
    /^E\w+ .*, (open|read|scandir|stat)\b/,
    'invalid-url',
    'A file for the connection cannot be read',
    'Check the certificate, key and password files that the URL or a PG variable names.',
  ],
  [/^53100 /, 'disk-full', "PostgreSQL's disk is full"],
  [/^XX00[12] /, 'corrupt', "PostgreSQL's data is damaged"],
  [/^53300 /, 'unavailable', unavailable, "Raise the server's or the role's limit on connections, or use a pooler."],
  [/^(57014|55P03) |read timeout/, 'unavailable', unavailable, 'Check its load and its locks, then retry.'],
  [
    /^42(P01|883) /,
    'unavailable',
    unavailable,
    "Restore the agent_bundle tables and functions, or the role's search_path.",
  ],
  [
    /^\S*(CERT|SSL|TLS|CRL|SIGNATURE)\S* |SSL connection/,
    'unavailable',
    'TLS with PostgreSQL failed',
    "Check sslmode, sslrootcert and the host's name against the server's certificate.",
  ],
];
const otherwise: Kind = [/^/, 'unavailable', unavailable, 'Check that the server runs and that the URL names it.'];

export const codeOf = (error: unknown): string => (error as { code?: string } | undefined)?.code ?? '';
const signOf = (error: unknown): string => `${codeOf(error)} ${(error as Error | undefined)?.message}`;

/** A `catch` handler that gives undefined for these SQLSTATEs, and throws any other error again. */
export function ignoring(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!codes.includes(codeOf(error))) throw error;
  };
}

/** Connecting fails once for each host, address and transport. */
function failuresIn(error: unknown): Error[] {
  return error instanceof AggregateError ? error.errors.flatMap(failuresIn) : [error as Error];
}

/** The library's own error is not kept as the cause, because its fields might hold a password. */
export function toStateError(error: unknown, { hidePassword }: Address, location: string): StateError {
  const failures = failuresIn(error);
  const own = failures.find((failure) => failure instanceof StateError);
  if (own) return new StateError(own.code, own.problem, { location, remedy: own.remedy });
  const [, code, problem, remedy] =
    kinds.find(([sign]) => failures.some((failure) => sign.test(signOf(failure)))) ?? otherwise;
  const cause = hidePassword([...new Set(failures.map(({ message }) => message))].join('; '));
  return new StateError(code, problem, { location, cause, remedy });
}

/** The server was reached, and turned the login down. psql then tries no other. */
export function isRejection(error: unknown): boolean {
  return error instanceof StateError || rejection.test(signOf(error));
}

/** The connection broke or the server ended it, so a statement that was under way may or may not have run. */
export function isLost(error: unknown): boolean {
  const lost = /^(08...|57P0[12]|ECONNRESET|EPIPE|ETIMEDOUT) |^ Connection terminated|not queryable/;
  return lost.test(signOf(error)) && !isRejection(error);
}

/** The server is starting, or has no connection to spare. */
export function isTemporary(error: unknown): boolean {
  return failuresIn(error).some((failure) => /^(57P03|53300) |max_client_conn/.test(signOf(failure)));
}
