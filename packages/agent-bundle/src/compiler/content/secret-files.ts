import { isUtf8 } from 'node:buffer';
import { looksLikeSecret, maskCredentials } from '@agent-bundle/runtime/secrets';

/** The formats in which a secret would show by its name or its shape. */
const legible = /(^|\/)\.env[^/]*$|\.(env|npmrc|json|ya?ml|toml|pem)$/i;
const namedValue = /(key|secret|token|pass|pwd|auth|credential)\w*["']?[ \t]*[:=][ \t]*["']?[^\s"',{[]/i;

/** For a plugin's own files, which may need a certificate or an `.env` of plain defaults. A package's are public. */
export function mayHoldSecret(path: string, bytes: Buffer): boolean {
  if (!looksLikeSecret(path) || /(^|\/)node_modules\//.test(path)) return false;
  if (!legible.test(path) || !isUtf8(bytes) || bytes.includes(0)) return true;
  const text = bytes.toString();
  return namedValue.test(text) || maskCredentials(text) !== text;
}

/** A string with a `${NAME}` in it only stands for one. */
export function hasCredential(text: string): boolean {
  const written = text.replace(/"[^"\n]*\$\{[^"\n]*"/g, 'null');
  return maskCredentials(written) !== written;
}
