import { readFileSync } from 'node:fs';
import type { LoaderContext } from '@rspack/core';
import { gzipSync } from 'fflate';

export const raw = true;

/** A loader that makes a module of a file's text, or of its packed bytes. */
export default function asModule(this: LoaderContext, bytes: Buffer): string {
  // Rstest has by now turned the bytes of a `.wasm` file into code.
  return this.resourceQuery === '?gzip' ? asPacked(readFileSync(this.resourcePath)) : asText(bytes);
}

function asText(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  return `export default ${JSON.stringify(new TextDecoder(encoding).decode(bytes).replaceAll('\r\n', '\n'))};`;
}

function asPacked(bytes: Buffer): string {
  // Node's own gzip gives other bytes on another processor.
  const packed = Buffer.from(gzipSync(bytes, { level: 9, mtime: 0 })).toString('base64');
  return `import { gunzipSync } from 'node:zlib';
export default () => gunzipSync(Buffer.from('${packed}', 'base64'));`;
}
