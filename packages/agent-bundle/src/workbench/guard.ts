import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export interface Refusal {
  status: number;
  message: string;
}

const contentPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // With no policy allowed, no string can ever be parsed as HTML.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
];

export const securityHeaders = new Map([
  ['content-security-policy', contentPolicy.join('; ')],
  ['cross-origin-opener-policy', 'same-origin'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
]);

/** Any site can make a browser send requests here, or point a name of its own at this address. */
export function checkSource({ headers: { host, origin }, socket }: IncomingMessage): Refusal | undefined {
  const isOwnName = ['127.0.0.1', 'localhost'].some((name) => host === `${name}:${socket.localPort}`);
  if (!isOwnName) return { status: 403, message: 'The workbench answers only to its loopback address.' };
  if (origin === undefined || origin === `http://${host}`) return undefined;
  return { status: 403, message: 'The workbench answers only to its own page.' };
}

/** The token is in a header, because a browser would give a cookie to every other port on this machine. */
export function checkToken({ headers }: IncomingMessage, token: string): Refusal | undefined {
  if (timingSafeEqual(hash(headers.authorization ?? ''), hash(`Bearer ${token}`))) return undefined;
  return { status: 401, message: 'Open the address that "agent-bundle dev" printed, with its token.' };
}

function hash(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
