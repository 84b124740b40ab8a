export const raw = true;

/** A loader that makes a module of a file's text. */
export default function asText(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  return `export default ${JSON.stringify(new TextDecoder(encoding).decode(bytes).replaceAll('\r\n', '\n'))};`;
}
