import { type Fields, fieldsOf } from '@agent-bundle/hosts';
import { parse as parseToml, patch } from '@decimalturn/toml-patch';
import { parse as parseJson, type ParseError } from 'jsonc-parser';
import { setInJson } from './json-text.ts';

/** Reads and edits one kind of text, and keeps its comments and layout. */
export interface Format {
  name: string;
  /** Undefined if the text is malformed. A parser's own message would quote the file, which may hold a secret. */
  parse(text: string): Fields | undefined;
  set(text: string, path: (string | number)[], value: unknown): string;
}

export const json: Format = {
  name: 'a JSON object',
  parse(text) {
    const errors: ParseError[] = [];
    const value: unknown = parseJson(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length > 0) return undefined;
    if (value === undefined) return {};
    return fieldsOf(value) === value ? fieldsOf(value) : undefined;
  },
  set: setInJson,
};

export const toml: Format = {
  name: 'TOML',
  parse(text) {
    try {
      return parseToml(text) as Fields;
    } catch {
      return undefined;
    }
  },
  set(text, path, value) {
    const settings = parseToml(text) as Fields;
    const parent = path.slice(0, -1).reduce((table, key) => (table[key] ??= {}) as Fields, settings);
    if (value === undefined) delete parent[path.at(-1)!];
    else parent[path.at(-1)!] = value;
    return patch(text, settings, { inlineTableStart: 3 });
  },
};
