import { maxPayloadBytes } from '../limits.ts';

/** A hook's standard input, or only its size if that is over the limit. */
export type Payload = Uint8Array | { tooLarge: number };

const utf8 = new TextDecoder();

export function parsePayload(payload: Payload): Record<string, unknown> {
  if ('tooLarge' in payload) {
    throw new Error(`The host's payload is ${payload.tooLarge} bytes, and must be under ${maxPayloadBytes >> 20} MB.`);
  }
  const text = utf8.decode(payload);
  if (!/\S/.test(text)) throw new Error("The host's payload is empty.");
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The parser's own message quotes the payload, which may hold a secret.
    throw new Error("The host's payload is not JSON.");
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new Error("The host's payload is not a JSON object.");
  }
  return value as Record<string, unknown>;
}
