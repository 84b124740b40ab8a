import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { checkServerIdentity, type ConnectionOptions, type PeerCertificate, type SecureVersion } from 'node:tls';
import type { Endpoint } from './address.ts';
import { type ConnectionParameters, unusable } from './parameters.ts';

/** TLS with these options, or none. */
export type Transport = ConnectionOptions | false;

/** The ways of reaching a server that `sslmode` allows, in the order in which psql tries them. */
export function transportsFor(parameters: ConnectionParameters, { host, name }: Endpoint): Transport[] {
  const { sslrootcert, sslnegotiation, sslmode = sslrootcert === 'system' ? 'verify-full' : 'prefer' } = parameters;
  if (sslrootcert === 'system' && sslmode !== 'verify-full') {
    throw unusable('Anyone can get a certificate that sslrootcert=system trusts', 'Use sslmode=verify-full.');
  }
  if (sslnegotiation === 'direct' && !demandsTls(sslmode)) {
    throw unusable('sslnegotiation=direct needs TLS', 'Use sslmode=require or stricter.');
  }
  if (sslmode === 'disable' || host.startsWith('/')) return [false];
  const tls: ConnectionOptions = {
    ...trust(parameters, sslmode),
    ...identity(parameters),
    ...(!isIP(name) && { servername: name }),
    minVersion: (parameters.ssl_min_protocol_version || undefined) as SecureVersion | undefined,
    maxVersion: (parameters.ssl_max_protocol_version || undefined) as SecureVersion | undefined,
    checkServerIdentity: (_, certificate) => (sslmode === 'verify-full' ? checkName(name, certificate) : undefined),
  };
  return demandsTls(sslmode) ? [tls] : sslmode === 'allow' ? [false, tls] : [tls, false];
}

const demandsTls = (sslmode: string): boolean => sslmode === 'require' || sslmode.startsWith('verify-');

/** In any mode, the certificate is checked if there is a root to check it against. */
function trust({ sslrootcert, sslcrl, sslcrldir }: ConnectionParameters, sslmode: string): ConnectionOptions {
  const isStrict = demandsTls(sslmode);
  const ca = sslrootcert === 'system' ? undefined : readPem('sslrootcert', sslrootcert, 'root.crt', isStrict);
  if (!ca && sslmode === 'verify-ca') {
    throw unusable('sslmode=verify-ca has no root certificate', 'Name its file with sslrootcert.');
  }
  if (!ca && sslmode !== 'verify-full') return { rejectUnauthorized: false };
  const hashed = sslcrldir ? readdirSync(sslcrldir).filter((file) => /\.r\d+$/.test(file)) : [];
  if (sslcrldir && !sslcrl && hashed.length === 0) {
    throw unusable('sslcrldir holds no revocation list', `Run "openssl rehash" on ${sslcrldir}.`);
  }
  const lists = [
    sslcrl || !sslcrldir ? readPem('sslcrl', sslcrl, 'root.crl', isStrict) : undefined,
    ...hashed.map((file) => readFileSync(join(sslcrldir!, file), 'utf8')),
  ];
  // Node reads only the first list of each text.
  const crl = lists.flatMap((text) => text?.split(/(?<=-----END X509 CRL-----)\s*(?=\S)/) ?? []);
  return { rejectUnauthorized: true, ca, crl };
}

function identity({ sslcert, sslkey, sslpassword, sslcertmode }: ConnectionParameters): ConnectionOptions {
  const cert = sslcertmode !== 'disable' && readPem('sslcert', sslcert, 'postgresql.crt', false);
  return cert ? { cert, key: readPem('sslkey', sslkey, 'postgresql.key', true), passphrase: sslpassword } : {};
}

/** psql passes over a named file that is missing, and then checks less than it was asked to. `isNeeded` refuses that. */
function readPem(parameter: string, named: string | undefined, usual: string, isNeeded: boolean): string | undefined {
  const file = named || join(homedir(), '.postgresql', usual);
  if (!existsSync(file) && !(named && isNeeded)) return undefined;
  const text = existsSync(file) && readFileSync(file, 'utf8');
  if (text) return text;
  throw unusable(`The file of ${parameter} is missing or empty`, `Restore ${file}, or name another.`);
}

/** Unlike Node, psql also takes an IP address that is written as a name, unless the certificate lists addresses. */
function checkName(name: string, certificate: PeerCertificate): Error | undefined {
  const others = certificate.subjectaltname?.split(', ') ?? [];
  const isNamed = others.includes(`DNS:${name}`) || certificate.subject?.CN === name;
  if (isIP(name) && isNamed && !others.some((other) => other.startsWith('IP Address:'))) return undefined;
  return checkServerIdentity(name, certificate);
}
