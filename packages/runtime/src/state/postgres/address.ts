import { unescape } from 'node:querystring';
import { StateError } from '../errors.ts';

/** A database's URL, taken apart so that its password goes to the client library and nowhere else. */
export interface Address {
  /** Host and port. */
  server: string;
  /** The URL without credentials or parameters. */
  label: string;
  connectionString: string;
  /** What to use if the server offers no TLS. Absent when the URL demands TLS. */
  withoutTls: string | undefined;
  hidePassword(text: string): string;
}

export function parseAddress(text: string): Address {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  // An `@` further on means that a `/`, `?` or `#` cut the password short, and its parts would pass for host and path.
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || `${url.pathname}${url.search}${url.hash}`.includes('@')) {
    throw new StateError('invalid-url', 'The PostgreSQL URL is malformed');
  }
  const { searchParams: parameters } = url;
  const server = `${parameters.get('host') ?? url.hostname}:${parameters.get('port') ?? (url.port || 5432)}`;
  const passwords = [url.password, unescape(url.password), ...parameters.getAll('password')].filter(Boolean);

  // Each `sslmode` means what it means to psql, and the default is psql's too.
  parameters.set('uselibpqcompat', 'true');
  if (![...parameters.keys()].some((name) => name.startsWith('ssl'))) {
    parameters.set('sslmode', process.env.PGSSLMODE || 'prefer');
  }
  // The client library enforces neither of these. A checked certificate stops the same attack as channel binding.
  if (parameters.get('channel_binding') === 'require') parameters.set('sslmode', 'verify-full');
  if (parameters.has('sslcrl') || parameters.has('sslcrldir')) {
    throw new StateError('invalid-url', 'The PostgreSQL URL names a revocation list, which cannot be checked');
  }
  const plain = new URL(url);
  plain.searchParams.set('sslmode', 'disable');

  return {
    server,
    label: `postgres://${server}${url.pathname}`,
    connectionString: url.href,
    withoutTls: parameters.get('sslmode') === 'prefer' ? plain.href : undefined,
    hidePassword: (message) => passwords.reduce((rest, password) => rest.replaceAll(password, '[secret]'), message),
  };
}
