import { StateError, type StateErrorCode } from '../errors.ts';
import type { Address } from './address.ts';

/** By SQLSTATE, or by its class. */
const kinds: [sqlState: RegExp, code: StateErrorCode, problem: string][] = [
  [/^(28...|3D000|3F000|42501|25006)$/, 'refused', 'PostgreSQL refused access'],
  [/^53100$/, 'disk-full', "PostgreSQL's disk is full"],
  [/^XX00[12]$/, 'corrupt', "PostgreSQL's data is damaged"],
];

const codeOf = (error: unknown): string => (error as { code?: string }).code ?? '';

/** The library's own error is left behind, because nothing vouches for what its fields hold. */
export function toStateError(error: unknown, { hidePassword }: Address, location: string): StateError {
  if (error instanceof StateError) return error;
  const [, code = 'unavailable', problem = 'PostgreSQL is unavailable'] =
    kinds.find(([sqlState]) => sqlState.test(codeOf(error))) ?? [];
  // The failure to reach a host with several addresses has a code and no message.
  return new StateError(code, problem, { location, cause: hidePassword((error as Error).message || codeOf(error)) });
}

/** The connection broke or the server ended it, so a statement that was under way may or may not have run. */
export function isLost(error: unknown): boolean {
  if (/^(08...|57P0[12]|ECONNRESET|EPIPE|ETIMEDOUT)$/.test(codeOf(error))) return true;
  return /^Connection terminated|not queryable/.test((error as Error).message);
}

/** The server is starting, or has no connection to spare. */
export function isPassing(error: unknown): boolean {
  return /^(57P03|53300)$/.test(codeOf(error));
}
