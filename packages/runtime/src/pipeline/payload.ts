import { maxNesting, maxPayloadBytes, maxPayloadValues } from '../manifest/limits.ts';
import { problem } from '../platform/problems.ts';

/** A hook's standard input, or the text that a host's module sent. */
export type Payload = Uint8Array | { text: string } | 'too large';

export const tooLarge = (): Error =>
  problem('payload-invalid', `The host's payload must be under ${maxPayloadBytes >> 20} MB.`);

/** As `TextDecoder` would, which takes twice as long. */
function textOf({ buffer, byteOffset, length }: Uint8Array): string {
  return Buffer.from(buffer, byteOffset, length)
    .toString()
    .replace(/^\uFEFF/, '');
}

export function parsePayload(payload: Payload): Record<string, unknown> {
  if (payload === 'too large') throw tooLarge();
  const text = 'text' in payload ? payload.text : textOf(payload);
  if (!/\S/.test(text)) throw problem('payload-invalid', "The host's payload is empty.");
  checkShape(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The parser's own message quotes the payload, which may hold a secret.
    throw problem('payload-invalid', "The host's payload is not JSON.");
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw problem('payload-invalid', "The host's payload is not a JSON object.");
  }
  return value as Record<string, unknown>;
}

/** Parsing takes about 60 bytes for each value, so a small text of the wrong shape could take gigabytes. */
function checkShape(json: string): void {
  if (json.length <= maxNesting) return;
  let [depth, values] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') at = endOfString(json, at);
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{' || character === ',') {
      if (character !== ',' && ++depth > maxNesting) {
        throw problem('payload-invalid', `The host's payload is nested more than ${maxNesting} levels deep.`);
      }
      if (++values > maxPayloadValues)
        throw problem('payload-invalid', `The host's payload holds more than ${maxPayloadValues} values.`);
    }
  }
}

function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); end >= 0; end = json.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (json[end - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return json.length;
}
