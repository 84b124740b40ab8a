import { readFileSync } from 'node:fs';
import { type Fields, fieldsOf } from '@agent-bundle/hosts';
import { messageOf, problem } from '@agent-bundle/runtime/platform';
import { decodeText } from '../compiler/content/frontmatter.ts';

/** A file of a plugin or a marketplace that holds one JSON object. */
export function parseObject(bytes: Uint8Array, file: string): Fields {
  try {
    const value: unknown = JSON.parse(decodeText(bytes).trim() || '{}');
    if (fieldsOf(value) !== value) throw new Error('It holds no object.');
    return fieldsOf(value);
  } catch (error) {
    throw problem('file-unusable', `${file} cannot be read: ${messageOf(error)}`, 'Correct it, and import again.');
  }
}

export function readObject(file: string): Fields {
  return parseObject(readFileSync(file), file);
}
